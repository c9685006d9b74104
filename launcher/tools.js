/** Finds or fetches a recent Node and the pinned pnpm. Nothing is installed outside one folder of our own. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fail, IS_WINDOWS, ROOT, say, step } from "./shell.js";

export const IS_CHECKOUT = existsSync(join(ROOT, "pnpm-workspace.yaml"));

/** An installed package may well be read-only. */
const TOOLS = IS_CHECKOUT
  ? join(ROOT, ".tools")
  : join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "briscola");
const FETCHED_NODE = 24;
const MACHINE = `${process.platform}-${process.arch}`;
/** The package that holds the binary, which the package `node` would fetch from an install script. */
const NODE_PACKAGE = `node-${MACHINE.replace("darwin-arm64", "bin-darwin-arm64").replace("win32", "win")}`;

/** @param {string} version */
function isRecent(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  // Node 23 never became a long-term release, and the tools don't support it.
  return major >= 24 || (major === 22 && minor >= 19);
}

/**
 * Fetches a tool into its folder, once. The marker is written last, so that a download cut short is begun again.
 * @param {string} name
 * @param {string} what
 * @param {(folder: string) => boolean} install
 */
function fetchOnce(name, what, install) {
  const folder = join(TOOLS, name);
  if (isFetched(name)) return true;
  say(`fetching ${what} into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(TOOLS, { recursive: true });
  if (!install(folder)) return false;
  writeFileSync(join(folder, ".complete"), "");
  return true;
}

/** @param {string} name */
const isFetched = (name) => existsSync(join(TOOLS, name, ".complete"));

/**
 * With no install script, since npm 12 and many people's settings would skip it.
 * @param {string} spec
 * @returns {(folder: string) => boolean}
 */
const fromNpm = (spec) => (folder) => {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  // When npm itself has started us, its flags are in the environment, and they were meant for another package.
  const flags = ["--global=false", "--dry-run=false", "--no-audit", "--no-fund", "--loglevel=error"];
  return step("npm", ["install", spec, "--prefix", folder, "--ignore-scripts", ...flags]);
};

/** @returns {string} The path of a Node that can run the product. */
export function findNode() {
  if (isRecent(process.versions.node)) return process.execPath;
  const ofConda = join(TOOLS, "node-conda", IS_WINDOWS ? "node.exe" : "bin/node");
  const ofNpm = join(TOOLS, NODE_PACKAGE, "node_modules", NODE_PACKAGE, "bin", IS_WINDOWS ? "node.exe" : "node");
  if (isFetched("node-conda")) return ofConda;
  if (isFetched(NODE_PACKAGE)) return ofNpm;

  say(`this is Node ${process.versions.node}, and 22.19 or later is needed`);
  const hasMicromamba = spawnSync("micromamba", ["--version"]).status === 0;
  /** @param {string} folder */
  const fromConda = (folder) =>
    step("micromamba", [
      "create",
      "-qy",
      "-p",
      folder,
      "--override-channels",
      "-c",
      "conda-forge",
      `nodejs=${FETCHED_NODE}`,
    ]);
  if (hasMicromamba && fetchOnce("node-conda", `conda-forge's Node ${FETCHED_NODE}`, fromConda)) return ofConda;
  const spec = `${NODE_PACKAGE}@${FETCHED_NODE}`;
  if (fetchOnce(NODE_PACKAGE, `the npm package ${spec}`, fromNpm(spec))) return ofNpm;
  return fail("could not fetch Node, for the reason above. You can also install Node 22.19 or later yourself.");
}

/** @returns {NodeJS.ProcessEnv} An environment whose PATH leads to that Node, pnpm, and the workspace's programs. */
export function toolEnvironment() {
  const node = findNode();
  const pnpm = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).packageManager;
  if (!fetchOnce(pnpm, pnpm, fromNpm(pnpm))) fail(`could not fetch ${pnpm}, for the reason above.`);
  // The binary comes first. Without its install script, pnpm's own entry is a file that macOS refuses to start.
  const ofPnpm = [`@pnpm/exe.${MACHINE}`, ".bin"].map((folder) => join(TOOLS, pnpm, "node_modules", folder));
  const folders = [...ofPnpm, dirname(node), join(ROOT, "node_modules/.bin")];
  const path = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return { ...process.env, [path]: [...folders, process.env[path]].join(delimiter) };
}
