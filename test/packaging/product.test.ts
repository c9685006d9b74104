/** The whole product, installed into an empty folder by the Node and npm that the tests were started with. */
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { succeed } from "../support/command.ts";
import { newPlayer, playOverSocket } from "../support/players.ts";
import { launch, ROOT, scratchFolder } from "../support/server.ts";

function emptyProject() {
  const cwd = scratchFolder();
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  writeFileSync(join(cwd, "package.json"), "{}");
  mkdirSync(join(cwd, "bin"));
  const node = dirname(process.env.npm_node_execpath ?? process.execPath);
  const foreign = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  const PATH = [join(cwd, "bin"), node, ...foreign].join(delimiter);
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV$|NODE_PATH$)/.test(name));
  return { cwd, env: { ...Object.fromEntries(inherited), PATH, XDG_CACHE_HOME: join(cwd, "cache") } };
}

async function playsToItsReplay(project, source) {
  await succeed("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source], project);
  const server = await launch("npx", ["briscola", "serve", "--port", "0"], project);
  try {
    const api = newPlayer(server.url);
    const { id } = await api.createGame({ players: 2 });
    await api.send(id, { type: "add-bot", level: "expert" });
    await playOverSocket(api, id);
    const page = await (await fetch(`${server.url}/r/${id}`)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
    expect((await fetch(server.url + script)).headers.get("content-type")).toContain("javascript");
    expect(await succeed("npx", ["briscola", "verify", `${server.url}/r/${id}`], project)).toContain("Shuffle fair");
    expect(await succeed("npx", ["briscola", "arena", "casual", "beginner", "--deals", "5"], project)).toContain(
      "10 games",
    );
  } finally {
    await server.signal("SIGINT");
  }
}

test("from the tarball of npm pack", async () => {
  const project = emptyProject();
  await succeed("npm", ["pack", "--pack-destination", project.cwd], { cwd: ROOT });
  await playsToItsReplay(project, `./${readdirSync(project.cwd).find((name) => name.endsWith(".tgz"))}`);
});

test("from a git URL, which is the last commit, on a machine with no micromamba", async () => {
  const project = emptyProject();
  writeFileSync(join(project.cwd, "bin/micromamba"), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  await playsToItsReplay(project, `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`);
});
