/** Running other programs. The launcher is plain JavaScript with no dependencies, since it runs before any are installed. */
import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const IS_WINDOWS = process.platform === "win32";

/** The signals by which somebody asks a program to stop. */
const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** @param {string} message */
export const say = (message) => console.error(`briscola: ${message}`);

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * On Windows npm's programs are batch files, which only a shell can start.
 * @param {string} command
 * @param {string[]} args
 * @returns {[string, string[], { shell: boolean }]}
 */
function invocation(command, args) {
  if (!IS_WINDOWS || command.endsWith(".exe")) return [command, args, { shell: false }];
  return [[command, ...args.map((arg) => `"${arg}"`)].join(" "), [], { shell: true }];
}

/**
 * Runs a step of the set-up. Its output goes to stderr, which leaves stdout to the command that was asked for.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean} Whether it succeeded.
 */
export function step(command, args, env = process.env) {
  const [file, words, options] = invocation(command, args);
  const { status, signal, error } = spawnSync(file, words, { ...options, cwd: ROOT, env, stdio: ["ignore", 2, 2] });
  if (error) say(`could not run ${command}: ${error.message}`);
  else if (signal && STOPS.includes(signal)) process.kill(process.pid, signal);
  else if (signal) say(`${command} was ended by ${signal}.`);
  return status === 0;
}

/**
 * Hands over to a program: it gets our signals, and we get its exit code.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} options
 */
export function handOver(command, args, options) {
  const [file, words, how] = invocation(command, args);
  /** @param {unknown} error */
  const giveUp = (error) => fail(`could not run ${command}: ${error instanceof Error ? error.message : error}`);
  // Node reports some failures to start as an event, and throws the others.
  try {
    const child = spawn(file, words, { stdio: "inherit", ...how, ...options }).on("error", giveUp);
    for (const stop of STOPS) process.on(stop, (signal) => child.kill(signal));
    child.on("exit", (code, signal) => {
      if (signal && !STOPS.includes(signal)) say(`${command} was ended by ${signal}.`);
      process.exit(code ?? 1);
    });
  } catch (error) {
    giveUp(error);
  }
}
