import { aptInstall, mayUseApt } from "../support/programs.ts";
import { ARE_REQUIRED, ENGINES } from "./drivers/index.ts";

const missing = () => ENGINES.filter(({ isInstalled }) => !isInstalled());

/** Installs the engines where it can, and says which are still missing. */
export function setup() {
  if (missing().length > 0 && mayUseApt()) {
    const packages = missing()
      .map(({ packages }) => packages)
      .join(" ");
    console.error(`Installing ${packages}.`);
    aptInstall(packages);
  }
  for (const { name, advice } of missing()) {
    console.error(`There is no ${name}, so its tests ${ARE_REQUIRED ? "will fail" : "are skipped"}. ${advice}`);
  }
}
