import { spawnSync } from "node:child_process";

/** Runs one of the workspace's programs, and ends this process if it fails. */
export function run(command: string, { quiet = false } = {}): void {
  const { status } = spawnSync(`pnpm ${command}`, { shell: true, stdio: ["ignore", quiet ? "ignore" : 1, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
