import { mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT, scratchFolder } from "../support/server.ts";

/**
 * An empty folder on somebody else's machine, as options for a program that is run there. It has a space in its path,
 * as folders on a Mac often do, and no micromamba. Its Node and npm are those that started the tests, or else npm 12.
 */
export function emptyProject({ hasNpm12 = false, ignoresScripts = false } = {}) {
  const home = scratchFolder();
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const [cwd, bin] = [join(home, "card games"), join(home, "bin")];
  for (const folder of [cwd, bin]) mkdirSync(folder);
  writeFileSync(join(cwd, "package.json"), "{}");
  writeFileSync(join(bin, "micromamba"), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  if (hasNpm12) {
    symlinkSync(process.execPath, join(bin, "node"));
    const programs = realpathSync(join(ROOT, "test/node_modules/npm-12/bin"));
    for (const name of ["npm", "npx"]) symlinkSync(join(programs, `${name}-cli.js`), join(bin, name));
  }

  const node = dirname(process.env.npm_node_execpath ?? process.execPath);
  const foreign = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV$|NODE_PATH$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [bin, node, ...foreign].join(delimiter),
    XDG_CACHE_HOME: join(home, "cache"),
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_prefer_offline: "true",
    npm_config_ignore_scripts: `${ignoresScripts}`,
  };
  return { cwd, env };
}
