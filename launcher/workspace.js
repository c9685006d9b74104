/** Installs and builds a checkout, each only when what it depends on has changed. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, say, step } from "./shell.js";
import { toolEnvironment } from "./tools.js";

const BUILT_FROM = ["locales", "packages", "worker", "scripts", "wrangler.toml", "package.json", "pnpm-lock.yaml"];

/**
 * @param {string} path
 * @returns {string[]}
 */
const filesUnder = (path) =>
  readdirSync(join(ROOT, path), { withFileTypes: true })
    .filter(({ name }) => (path ? !/^(node_modules|dist|\..*|.*\.test\.tsx?)$/.test(name) : BUILT_FROM.includes(name)))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(path, entry.name)) : [join(path, entry.name)]));

/**
 * @param {string} stamp The file that remembers what the work was last done from.
 * @param {string[]} inputs
 * @param {() => void} work
 */
function whenChanged(stamp, inputs, work) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input).update(readFileSync(join(ROOT, input)));
  const digest = hash.digest("hex");
  const path = join(ROOT, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return;
  rmSync(path, { force: true });
  work();
  writeFileSync(path, digest);
}

/** @returns {NodeJS.ProcessEnv} The environment in which to run the workspace's programs. */
export function prepareWorkspace() {
  const env = toolEnvironment();
  whenChanged("node_modules/.installed", ["pnpm-lock.yaml"], () => {
    say("installing dependencies");
    // `npm install`, which is how a git URL gets here, leaves a layout that pnpm can't take over.
    const modules = join(ROOT, "node_modules");
    if (!existsSync(join(modules, ".pnpm"))) rmSync(modules, { recursive: true, force: true });
    if (!step("pnpm", ["install", "--frozen-lockfile"], env)) fail("could not install the dependencies.");
  });
  const sources = filesUnder("");
  // A step of its own, since the build script itself imports the Worker's code, and so the words.
  whenChanged(
    "packages/words/dist/.built",
    sources.filter((path) => /^(locales|scripts)\b/.test(path)),
    () => {
      if (!step("node", ["scripts/build-words.ts"], env)) fail("could not compile the words.");
    },
  );
  whenChanged("dist/.built", sources, () => {
    say("building");
    if (!step("node", ["scripts/build.ts"], env)) fail("the build failed.");
  });
  return env;
}
