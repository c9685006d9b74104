import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { PATIENCE } from "@briscola/protocol";
import { expect, test, vi } from "vitest";
import { Board } from "../../worker/src/lobby/board.ts";
import { newKey, refusal, request, setClock, TestTable, until } from "./support.ts";

async function listed({ id }) {
  const { open, playing } = await request("/api/lobby");
  return [...open, ...playing]
    .filter((listing) => listing.id === id)
    .map(({ status, rules }) => `${status} ${rules.players}`)
    .join();
}
const becomes = (table, status) => until(async () => expect(await listed(table)).toBe(status));
const quickPlay = (key, players) => request("/api/quick-play", { key, body: { players } });
const later = () => setClock(Date.now() + PATIENCE.hold);

function breakLobbies() {
  vi.spyOn(console, "error").mockImplementation(() => {});
  return vi.spyOn(Board.prototype, "put").mockImplementation(() => {
    throw new Error("The lobby is broken.");
  });
}

test("a public game is listed while it waits and while it runs, and a private one never", async () => {
  const [table, secret] = [
    await TestTable.create({ players: 2, public: true, clock: 60 }, 1),
    await TestTable.create({ players: 2 }, 1),
  ];
  await becomes(table, "waiting 2");
  await table.send(1, { type: "sit", name: "Bea" });
  await becomes(table, "playing 2");
  await table.send(1, { type: "resign" });
  await becomes(table, "");
  expect(await listed(secret)).toBe("");
});

test("a table follows its host to another size, and leaves the list when it turns private", async () => {
  const table = await TestTable.create({ players: 2, public: true, start: "host" }, 1);
  await table.send(0, { type: "configure", rules: { players: 3, public: true } });
  await becomes(table, "waiting 3");
  await table.send(0, { type: "configure", rules: { players: 3 } });
  await becomes(table, "");
});

test("a table is dropped when its people have gone", async () => {
  const table = await TestTable.create({ players: 6, public: true, clock: 60 }, 0);
  const socket = await table.connect(0);
  await socket.send({ type: "sit", name: "Ada" });
  await becomes(table, "waiting 6");
  await socket.close();
  await becomes(table, "");
});

test("a failing lobby harms no game, and the listing heals after the lost updates", async () => {
  const ending = await TestTable.create({ players: 2, public: true });
  await becomes(ending, "playing 2");
  const broken = breakLobbies();
  const starting = await TestTable.create({ players: 2, public: true, clock: 60 }, 1);
  expect((await (await ending.playUntil()).get()).view.status).toBe("finished");
  await until(() => expect(broken).toHaveBeenCalledWith(ending.id, null));
  broken.mockRestore();
  expect([await listed(ending), await listed(starting)]).toEqual(["playing 2", ""]);

  later();
  await starting.get(0);
  await becomes(starting, "waiting 2");
  await becomes(ending, "");
});

test("a lobby that has lost its storage hears of its tables again", async () => {
  const table = await TestTable.create({ players: 5, public: true }, 1);
  await becomes(table, "waiting 5");
  await runInDurableObject(env.LOBBIES.getByName("5"), (lobby) => lobby.note(table.id, null));
  later();
  await table.get(0);
  await becomes(table, "waiting 5");
});

test("100 players who ask for quick play at once are each seated once, at full tables", async () => {
  setClock(Date.now());
  const keys = Array.from({ length: 100 }, newKey);
  const links = await Promise.all([...keys, ...keys.slice(0, 10)].map((key) => quickPlay(key, 4)));
  expect(links.slice(100).map(({ id }) => id)).toEqual(links.slice(0, 10).map(({ id }) => id));
  const tables = keys.map((key, index) => new TestTable(links[index].id, [key]));
  await Promise.all(tables.map((table) => table.send(0, { type: "sit", name: "Ada", entropy: newKey() })));

  const views = await Promise.all(tables.map(async (table) => (await table.get(0)).view));
  expect(new Set(views.map(({ id }) => id)).size).toBe(25);
  expect(new Set(views.map(({ id, you }) => `${id} ${you}`)).size).toBe(100);
  expect(views.filter(({ status, you }) => status !== "playing" || you === null)).toEqual([]);
});

test("a quick-play seat that is never taken goes to the next who asks", async () => {
  const [stayer, dawdler, next] = [newKey(), newKey(), newKey()];
  const table = new TestTable((await quickPlay(stayer, 2)).id, [stayer, dawdler, next]);
  await (await table.connect(0)).send({ type: "sit", name: "Ada" });
  expect((await quickPlay(dawdler, 2)).id).toBe(table.id);
  later();
  expect((await quickPlay(next, 2)).id).toBe(table.id);
  expect(refusal(await table.send(1, { type: "sit", name: "Late" }))).toBe("409 table-full/table-full");
  expect((await table.send(2, { type: "sit", name: "Bea" })).view.status).toBe("playing");
});

test("a public game's rematch is kept from quick play and the list, even with a seat to spare", async () => {
  const table = await TestTable.create({ players: 3, public: true });
  await table.playUntil();
  const next = new TestTable((await table.send(0, { type: "rematch" })).view.rematch.game, table.keys);
  for (const seat of [0, 1]) await next.send(seat, { type: "sit", name: "Ada" });
  await next.send(1, { type: "leave" });
  for (const key of [table.keys[2], newKey()]) expect((await quickPlay(key, 3)).id).not.toBe(next.id);
  expect(await listed(next)).toBe("");
});

test("two who tap for a rematch at once get the same new game, and spectators aren't told of it", async () => {
  const table = await TestTable.create({ players: 2, wins: 3 });
  await table.send(0, { type: "resign" });
  const watcher = await table.connect();
  const [a, b] = await Promise.all([0, 1].map((seat) => table.send(seat, { type: "rematch" })));
  expect(a.view.rematch).toEqual(b.view.rematch);
  const next = new TestTable(a.view.rematch.game, table.keys);
  for (const seat of [1, 0]) expect((await next.send(seat, { type: "sit", name: "Ada" })).view.you).toBe(seat);
  const { view } = await next.get();
  expect(view).toMatchObject({ status: "playing", rules: { players: 2, wins: 3 } });
  expect(view.commitment).not.toBe(a.view.commitment);
  await until(() => expect(watcher.last.seq).toBe(a.seq));
  expect(watcher.texts.join()).not.toContain(next.id);
});
