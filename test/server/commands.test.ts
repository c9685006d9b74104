import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { briscola } from "../support/command.ts";
import { newPlayer, playOverHttp, seatPeople } from "../support/players.ts";
import { ROOT, scratchFolder, startServer } from "../support/server.ts";

const folder = scratchFolder();
let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await server.stop();
});

function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test("--help and --version answer", async () => {
  expect((await briscola(["serve", "--help"])).stdout).toContain("--no-rate-limit");
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect((await briscola(["--version"])).stdout).toBe(`${version}\n`);
});

test.each([
  ["serve --prot 1", "Unknown option '--prot'"],
  ["serve --port many", "--port takes 0 to 65535"],
  ["shuffle", "Unknown command 'shuffle'"],
  ["verify", "verify takes one file or link"],
  ["bot somewhere casual", "'somewhere' is not a link to a game"],
])("briscola %s gets a short message", async (words, message) => {
  const stderr = `briscola: ${message}. See briscola --help.\n`;
  expect(await briscola(words.split(" "))).toEqual({ status: 2, stdout: "", stderr });
});

describe("verify", () => {
  let game;
  let record;
  beforeAll(async () => {
    game = await seatPeople(server.url, { players: 2 });
    await playOverHttp(game);
    record = await game.people[0].record(game.id);
  });
  function verifyEdited(edit) {
    const edited = structuredClone(record);
    edit(edited.events);
    return briscola(["verify", saved("edited.json", JSON.stringify(edited))]);
  }

  test("says the same of a link, a clean file and one that an editor has been at", async () => {
    const byLink = await briscola(["verify", game.url]);
    expect(byLink.stdout).toMatch(/(Player \d won|A draw)\.\nEvery move is legal\.\nShuffle fair/);
    const edited = JSON.stringify(record, null, "\t")
      .replace(/"([2-7AJQK][dcsb])"/g, (_, card) => `" ${card.toUpperCase()}"`)
      .replaceAll("\n", "\r\n");
    for (const contents of [JSON.stringify(record), Buffer.from(`\ufeff${edited}`, "utf16le")]) {
      expect(await briscola(["verify", saved("game.json", contents)])).toEqual(byLink);
    }
  });

  test("names the first bad event", async () => {
    const { seat, card } = { ...record.events[4], card: record.events[3].stock[9] };
    expect(await verifyEdited((events) => Object.assign(events[4], { card }))).toMatchObject({
      status: 1,
      stderr: `briscola: event 5: seat ${seat} does not hold ${card}: it is still in the stock, to be drawn after trick 5\n`,
    });
  });

  test("fails a record with two stock cards exchanged, though every move in it is legal", async () => {
    const { status, stderr } = await verifyEdited((events) => {
      events.length = 5;
      events[3].stock.splice(20, 2, events[3].stock[21], events[3].stock[20]);
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^briscola: event 4: .*secret/)]);
  });

  test("calls a record without secrets unverified, and keeps a name from driving the terminal", async () => {
    const { status, stdout } = await verifyEdited((events) => {
      events[1].name = "\u001b[2JAda\u202e";
      events[3].secret = undefined;
    });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^seat 0 {2}\[2JAda: .*Shuffle unverified/s)]);
  });

  test("explains a file or a game that isn't there", async () => {
    expect((await briscola(["verify", join(folder, "none.json")])).stderr).toMatch(/can't read .*no such file/);
    expect((await briscola(["verify", `${server.url}/r/000000000000`])).stderr).toMatch(/There is no such game/);
  });
});

describe("bot", () => {
  test("a level and a module play each other to the end", async () => {
    const host = newPlayer(server.url);
    const { id, url } = await host.createGame({ players: 2 });
    const module = saved("first.mjs", "export default (view) => view.legal[0];");
    const runs = await Promise.all([briscola(["bot", url, "expert", "--name", "Bea"]), briscola(["bot", url, module])]);
    expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual(Array(2).fill([0, ""]));
    const { view } = await host.game(id);
    expect([view.status, view.seats.map(({ name }) => name).sort()]).toEqual(["finished", ["Bea", "first"]]);
    expect(runs[0].stdout).toMatch(/(won|A draw)\.\n$/);
  });

  test("a full table is explained, a broken bot is named, and its key gets it back into its seat", async () => {
    const { id, url, people } = await seatPeople(server.url, { players: 3 });
    expect((await briscola(["bot", url, "casual"])).stderr).toBe(
      "briscola: Every seat is taken. You can still watch.\n",
    );
    for (const api of people.slice(1)) await api.send(id, { type: "resign" });
    const env = { BRISCOLA_KEY: people[0].key };
    const broken = await briscola(["bot", url, saved("broken.mjs", "export default () => 7;")], env);
    expect([broken.status, broken.stderr]).toEqual([1, expect.stringMatching(/broken\.mjs answered 7/)]);
    expect((await briscola(["bot", url, "casual"], env)).status).toBe(0);
    expect((await people[0].game(id)).view.status).toBe("finished");
  });
});
