import { execFile } from "node:child_process";
import { CLI } from "./server.ts";

/** Runs a program to its end, however it ends. */
export const run = (program, args, options = {}) =>
  new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 1e8, ...options }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });

export const briscola = (args, env = {}) => run(process.execPath, [CLI, ...args], { env: { ...process.env, ...env } });

/** Gives what a program printed, or throws with all of it if the program fails. */
export async function succeed(program, args, options) {
  const { status, stdout, stderr } = await run(program, args, options);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}
