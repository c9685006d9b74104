import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { PATIENCE } from "@briscola/protocol";
import { expect, test, vi } from "vitest";
import { billFor, platform } from "./strict/platform.ts";
import { greeted, newKey, quickPlay, refusal, request, setClock, TestTable, until, upgrade } from "./support.ts";

async function listed({ id }) {
  const { open, playing } = await request("/api/lobby");
  return [...open, ...playing]
    .filter((listing) => listing.id === id)
    .map(({ status, rules }) => `${status} ${rules.players}`)
    .join();
}
const becomes = (table, status) => until(async () => expect(await listed(table)).toBe(status));
const lobby = () => env.LOBBIES.getByName("lobby");
const later = () => setClock(Date.now() + PATIENCE.hold);

test("the tables that each size's own lobby stored in format 1 are taken over", async () => {
  const table = await TestTable.create({ players: 3, public: true }, 1);
  await becomes(table, "waiting 3");
  const { open } = await request("/api/lobby");
  await runInDurableObject(lobby(), (_, { storage }) => storage.deleteAll());
  for (const name of ["lobby", "2", "3", "4", "5", "6"])
    await evictDurableObject(env.LOBBIES.getByName(name)).catch(() => {});
  await runInDurableObject(env.LOBBIES.getByName("3"), (_, { storage: { sql } }) => {
    const entry = { listing: open[0], seq: 2, createdAt: 1, parties: ["hash"], lapsesAt: 5 };
    sql.exec("REPLACE INTO board VALUES (?, ?, ?)", table.id, JSON.stringify(entry), 1);
  });
  await evictDurableObject(env.LOBBIES.getByName("3"));
  expect((await request("/api/lobby")).open).toEqual(open);
  await table.send(0, { type: "fill" });
});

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
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  platform.fate = (call) => call.endsWith("Lobby.note") && "lost";
  const starting = await TestTable.create({ players: 2, public: true, clock: 60 }, 1);
  expect((await (await ending.playUntil()).get()).view.status).toBe("finished");
  await until(() => expect(logged).toHaveBeenCalledWith(expect.stringContaining(ending.id)));
  platform.fate = () => {};
  expect([await listed(ending), await listed(starting)]).toEqual(["playing 2", ""]);

  later();
  await starting.get(0);
  await becomes(starting, "waiting 2");
  await becomes(ending, "");
});

test("a lobby that has lost its storage hears of its tables again", async () => {
  const table = await TestTable.create({ players: 5, public: true }, 1);
  await becomes(table, "waiting 5");
  await runInDurableObject(lobby(), (object) => object.note([{ id: table.id, entry: null }]));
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

test("two who tap for a rematch at once get the same new game, which only those watching then can follow", async () => {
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
  expect(watcher.last.events).toMatchObject([{ type: "rematch", game: next.id }]);
  const afterwards = [
    (await table.connect()).texts,
    (await table.get()).text,
    (await request(`${table.path}/replay`)).text,
  ];
  expect(afterwards.join()).not.toContain(next.id);
});

test("a watcher of the lobby hears of each change, also across hibernation, and costs nothing in between", async () => {
  setClock(Date.now() + 3_600_000);
  const watcher = await greeted(await upgrade("/api/lobby"));
  const free = ({ id }) => watcher.frames.at(-1).open.find((listing) => listing.id === id)?.free;
  await evictDurableObject(lobby());
  const idle = await billFor(async () => {
    setClock(Date.now() + 3_600_000);
    expect(await watcher.sendRaw("ping")).toBe("pong");
  });
  expect(idle).toEqual({ requests: 0, rowsWritten: 0, rowsRead: 0 });
  expect(await runDurableObjectAlarm(lobby())).toBe(false);

  const keys = [newKey(), newKey()];
  const table = new TestTable((await quickPlay(keys[0], 6)).id, keys);
  await (await table.connect(0)).send({ type: "sit", name: "Ada" });
  await quickPlay(keys[1], 6);
  await until(() => expect(free(table)).toBe(4));
  // No event tells that a held seat has fallen free.
  later();
  await until(async () => expect(await runDurableObjectAlarm(lobby())).toBe(true));
  await until(() => expect(free(table)).toBe(5));
  await table.send(0, { type: "fill" });
  await until(() => expect(watcher.frames.at(-1).playing.map(({ id }) => id)).toContain(table.id));
  expect(await runDurableObjectAlarm(lobby())).toBe(false);
  await watcher.close();
});
