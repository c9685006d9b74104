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
