/** Lints everything, type-checks the source, and holds browser code to the oldest browsers. */
import { globSync } from "node:fs";
import { run } from "./run.ts";

run("exec biome check --error-on-warnings .");
for (const project of globSync(["tsconfig.json", "{worker,packages/*}/tsconfig*.json"])) {
  console.log(`tsc ${project}`);
  run(`exec tsc --noEmit -p ${project}`);
}
console.log("the oldest browsers");
await import("./check-browsers.ts");
