/** The launcher alone, in a checkout that has nothing else. */
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, succeed } from "../support/command.ts";
import { ROOT } from "../support/server.ts";
import { emptyProject } from "./project.ts";

function checkout(machine) {
  const project = emptyProject(machine);
  for (const name of ["launcher", "package.json", "pnpm-workspace.yaml"]) {
    cpSync(join(ROOT, name), join(project.cwd, name), { recursive: true });
  }
  return project;
}

const evaluate = (code) => [
  "--input-type=module",
  "-e",
  `import { handOver, step } from "./launcher/shell.js"; import { toolEnvironment } from "./launcher/tools.js"; ${code}`,
];

test("under npm 12, the pnpm that it fetches is one that macOS can start", async () => {
  const where = 'handOver("sh", ["-c", "command -v pnpm"], { env: toolEnvironment() })';
  const pnpm = (await succeed(process.execPath, evaluate(where), checkout({ hasNpm12: true }))).trim();
  // Linux hands any other file to a shell, and macOS refuses it.
  const SCRIPT_ELF_OR_MACH_O = /^(2321|7f454c46|cffaedfe)/;
  expect(readFileSync(pnpm).toString("hex", 0, 4)).toMatch(SCRIPT_ELF_OR_MACH_O);
  expect(await succeed(pnpm, ["--version"], { cwd: "/" })).toMatch(/^\d+\./);
});

test.each([
  ["is missing", '"no-such-program", []', /could not run no-such-program: .*ENOENT/],
  ["may not be run", '"./plain-file", []', /could not run .\/plain-file: .*EACCES/],
  ["has a file for a folder", '"./plain-file/program", []', /could not run .\/plain-file\/program: .*ENOTDIR/],
  ["is killed by the system", '"sh", ["-c", "kill -9 $$"]', /sh was ended by SIGKILL/],
])("it names the cause when a program %s", async (_, program, cause) => {
  const project = checkout();
  writeFileSync(join(project.cwd, "plain-file"), "");
  for (const code of [`step(${program}) || process.exit(1)`, `handOver(${program}, {})`]) {
    const { status, stderr } = await run(process.execPath, evaluate(code), project);
    expect(stderr).toMatch(new RegExp(`^briscola: ${cause.source}`));
    expect(status).toBe(1);
  }
});
