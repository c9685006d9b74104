/** Finding and installing the programs that tests drive. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** The program that an environment variable names, or else the first that exists of these names and paths. */
export function findProgram(variable, candidates) {
  const named = variable && process.env[variable];
  if (named && !existsSync(named)) throw new Error(`${variable} names ${named}, which does not exist.`);
  const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  return named || candidates.flatMap((name) => (isAbsolute(name) ? name : onPath(name))).find(existsSync);
}

export const mayUseApt = () => process.getuid?.() === 0 && existsSync("/etc/debian_version");

/** Installs the first of these lists of packages that can be. apt gives up if it is busy, so set-ups take turns. */
export function aptInstall(...choices) {
  const install = "apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 fonts-liberation";
  const script = `apt-get update -qq; ${choices.map((packages) => `${install} ${packages}`).join(" || ")}`;
  spawnSync("flock", ["/var/lib/apt", "sh", "-c", script], {
    stdio: ["ignore", 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
