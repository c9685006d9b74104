/** The packages that other programs import, from their tarballs. */
import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { succeed } from "../support/command.ts";
import { example } from "../support/docs.ts";
import { ROOT, scratchFolder, startServer } from "../support/server.ts";

const cwd = scratchFolder();
const tarballs = () => globSync(join(ROOT, "dist/packages/*.tgz"));

beforeAll(async () => {
  await succeed("npm", ["run", "packages"], { cwd: ROOT });
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  await succeed("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...tarballs()], { cwd });
});
afterAll(() => rmSync(cwd, { recursive: true }));

function runExample(name, env) {
  writeFileSync(join(cwd, name), example("docs/writing-a-bot.md", `// ${name}`));
  return succeed(process.execPath, [name], { cwd, env });
}

test.each(["rules", "protocol", "game", "bots", "client", "widget"])("%s passes publint", async (name) => {
  const tarball = new Uint8Array(readFileSync(tarballs().find((path) => path.includes(`briscola-${name}-1`)))).buffer;
  expect((await publint({ pack: { tarball }, level: "warning" })).messages).toEqual([]);
});

test("their types are complete, and catch mistakes", async () => {
  const program = `
    import { casual } from "@briscola/bots";
    import { Api } from "@briscola/client";
    import { verifyRecord } from "@briscola/game";
    import { pointsOf } from "@briscola/rules";
    import "@briscola/widget";

    const api = new Api("");
    await api.send("", casual((await api.game("")).view, Math.random));
    verifyRecord(await api.record(""));
    document.createElement("briscola-game").addEventListener("briscola-end", ({ detail }) => detail.result.winners);
    // @ts-expect-error There is no such card.
    pointsOf("9d");
    // @ts-expect-error There is no such command.
    api.send("", { type: "cheat" });`;
  writeFileSync(join(cwd, "program.ts"), program);
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "program.ts"];
  expect(await succeed(join(ROOT, "node_modules/.bin/tsc"), flags, { cwd })).toBe("");
});

test("the docs' example scores a deal", async () => {
  const [, promised] = /; \/\/ (.*)\n$/.exec(example("docs/writing-a-bot.md", "// score.mjs"));
  expect(await runExample("score.mjs", {})).toBe(`${promised}\n`);
});

test("the docs' bot finishes a game", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  expect(await runExample("challenger.mjs", { SERVER: server.url })).toMatch(/^\d+ points at http\S+\n$/);
});
