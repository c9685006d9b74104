/** Lints everything, and type-checks the source. */
import { globSync } from "node:fs";
import { run } from "./run.ts";

run("exec biome check --error-on-warnings .");
for (const project of globSync(["tsconfig.json", "{worker,packages/*}/tsconfig*.json"])) {
  console.log(`tsc ${project}`);
  run(`exec tsc --noEmit -p ${project}`);
}
