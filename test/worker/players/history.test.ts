import { abortAllDurableObjects, evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { exportSchema, historySchema, meSchema, profileSchema } from "@briscola/protocol/player";
import { expect, test, vi } from "vitest";
import { hashOf } from "../../../worker/src/caller.ts";
import finished from "../../promises/format-1/finished.json";
import { billFor, platform } from "../strict/platform.ts";
import { newId, newKey, refusal, request, setClock, TestTable, until } from "../support.ts";
import { configure, history, lostBy, me, pair, post, privateGame, remove } from "./support.ts";

test("a visitor who never plays is a player already, and costs no row", async () => {
  const key = newKey();
  const bill = await billFor(async () => {
    const first = await me(key);
    expect(meSchema.parse(first)).toMatchObject({ id: (await me(key)).id, name: null, ratings: {} });
    expect(hashOf(key) + key).not.toContain(first.id);
    expect((await request("/api/me/games", { key })).json).toEqual({ games: [], next: null });
    expect((await request("/api/me/export", { key })).games).toEqual([]);
    expect(refusal(await request(`/api/players/${first.id}`))).toBe("404 not-found/no-such-player");
    expect((await remove(key)).status).toBe(204);
  });
  expect(bill.rowsWritten).toBe(0);
  expect(refusal(await request("/api/me"))).toBe("401 no-key/no-key");
});

test("a game is listed with whose turn it is while it runs, and with its result the moment that it ends", async () => {
  const [ada, bea] = [newKey(), newKey()];
  const earlier = await privateGame([ada, bea], { names: ["Ada", "Bea"] });
  const later = await privateGame([bea, ada], { names: ["Bea", "Ada"] });
  await lostBy(0, later);
  const { seat } = await earlier.due();
  expect(await history(ada)).toMatchObject([
    { id: earlier.id, status: "playing", seat: 0, turn: seat, result: null, seats: [{ name: "Ada" }, { name: "Bea" }] },
    { id: later.id, status: "finished", seat: 1, outcome: "won", result: { ending: "resigned" } },
  ]);

  const { view } = await (await earlier.playUntil()).get();
  const page = (await request("/api/me/games", { key: bea })).json;
  expect(historySchema.parse(page)).toEqual(page);
  expect(page.games).toMatchObject([
    { id: earlier.id, result: view.result, points: [view.deal.points[1]] },
    { outcome: "lost" },
  ]);
  const { name, figures, opponents, ratings } = await me(bea);
  expect([name, ratings]).toEqual(["Bea", {}]);
  expect(figures.kinds["briscola-2"].meanPoints).toBe(view.deal.points[1]);
  expect(opponents).toMatchObject([{ id: (await me(ada)).id, name: "Ada" }]);
});

test("no move calls a player", async () => {
  const table = await privateGame([newKey(), newKey()]);
  const second = await pair(table.keys[0]);
  table.keys[0] = second;
  await table.evict();
  await table.get(0);
  await table.get(1);
  await history(second);
  platform.calls.length = 0;
  await table.playUntil(({ move }) => move === 39);
  expect(platform.calls.filter((call) => call.includes("Player"))).toEqual([]);
});

test("the result names the record against this opponent, and against a bot of that level", async () => {
  const [ada, bea] = [newKey(), newKey()];
  for (const loser of [0, 1]) await lostBy(loser, await privateGame([ada, bea]));
  expect((await lostBy(1, await privateGame([ada, bea]))).records).toEqual([{ seat: 1, won: 2, drawn: 0, lost: 1 }]);
  expect((await me(ada)).figures).toMatchObject({ streak: 2, bestStreak: 2 });

  const table = await privateGame([ada], { players: 2 });
  expect(refusal(await request(`/api/me/games/${table.id}`, { key: ada }))).toBe("404 not-found/not-in-history");
  await table.send(0, { type: "fill", level: "beginner" });
  expect((await lostBy(0, table)).records).toEqual([{ seat: 1, won: 0, drawn: 0, lost: 1 }]);
  expect((await me(ada)).figures).toMatchObject({ streak: 0, bestStreak: 2, bots: { beginner: { lost: 1 } } });
  expect(refusal(await request(`/api/me/games/${table.id}`, { key: bea }))).toBe("404 not-found/not-in-history");
});

test("a table that a player has left, or that was deleted, drops off their list", async () => {
  const key = newKey();
  const [left, deleted] = [await privateGame([key], { players: 2 }), await privateGame([key], { players: 3 })];
  await until(async () => expect(await history(key)).toHaveLength(2));
  await left.send(0, { type: "leave" });
  await deleted.stub.erase();
  expect(await history(key)).toEqual([]);
});

test.each(["hung", "unanswered"])("an end whose delivery is %s, and then killed, counts once", async (fate) => {
  setClock(Date.now());
  vi.spyOn(console, "error").mockImplementation(() => {});
  const table = await privateGame([newKey(), newKey()]);
  let calls = 0;
  platform.fate = (call) => call.endsWith("Player.finish") && calls++ > 0 && fate;
  await table.send(1, { type: "resign" });
  await until(() => expect(calls).toBeGreaterThan(1));
  await abortAllDurableObjects();
  platform.fate = () => {};
  while (await table.ringOnTime());
  const tallies = await Promise.all(table.keys.map(async (key) => (await me(key)).figures.kinds["briscola-2"]));
  expect(tallies).toMatchObject([
    { won: 1, lost: 0 },
    { won: 0, lost: 1 },
  ]);
});

test("a game stored by the first release joins its players' histories when it is next opened", async () => {
  const table = await new TestTable(newId(), finished.keys).restore(finished.rows);
  expect(await history(finished.keys[0])).toEqual([]);
  const { view } = await table.get(0);
  await until(async () =>
    expect(await history(finished.keys[0])).toMatchObject([{ result: view.result, seat: view.you }]),
  );
});

test("a public profile shows no private game, and nothing at all once its player stays out", async () => {
  const [ada, bea] = [newKey(), newKey()];
  const open = await privateGame([ada, bea], { public: true, names: ["Ada"] });
  await lostBy(1, open);
  const [running, over] = [await privateGame([ada, bea]), await privateGame([ada, bea], { names: ["Pet name"] })];
  await lostBy(1, over);
  const [{ id }, other] = [await me(ada), await me(bea)];
  const { json, text } = await request(`/api/players/${id}`);
  expect(profileSchema.parse(json)).toEqual(json);
  expect(json).toMatchObject({ name: "Ada", games: [{ id: open.id }], figures: { streak: 2 } });
  for (const secret of [running.id, over.id, other.id, "Pet name"]) expect(text).not.toContain(secret);

  await configure(ada, { listed: false });
  expect(refusal(await request(`/api/players/${id}`))).toBe("404 not-found/no-such-player");
});

test("no answer holds a key, a key's hash or a code", async () => {
  const [ada, bea] = [newKey(), newKey()];
  const second = await pair(ada);
  const { code } = await post(ada, "recovery-code");
  const over = await privateGame([ada, bea], { public: true });
  await lostBy(0, over);
  await privateGame([ada, bea]);
  const paths = ["me", "me/games", "me/export", `me/games/${over.id}`, `players/${(await me(ada)).id}`];
  for (const path of paths) {
    const { status, text } = await request(`/api/${path}`, { key: ada });
    expect(status).toBe(200);
    expect(text).not.toMatch(new RegExp(`[0-9a-f]{64}|${[ada, bea, second, code].join("|")}`));
  }
});

test("erasing leaves nothing, on any device, and a late delivery brings nothing back", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const [ada, bea] = [newKey(), newKey()];
  const second = await pair(ada);
  const { code } = await post(ada, "recovery-code");
  await lostBy(1, await privateGame([ada, bea], { names: ["Ada"] }));
  const late = await privateGame([ada, bea], { names: ["Ada"] });
  platform.fate = (call) => call.startsWith("Game → Player") && "overloaded";
  await late.send(1, { type: "resign" });
  const { id } = await me(ada);

  expect((await remove(second)).status).toBe(204);
  platform.fate = () => {};
  while (await late.ringOnTime());
  for (const key of [ada, second]) {
    expect([(await me(key)).name, await history(key)]).toEqual([null, []]);
    expect((await me(key)).id).not.toBe(id);
  }
  expect(await history(bea)).toHaveLength(2);
  expect((await request(`/api/players/${id}`)).status).toBe(404);
  expect(refusal(await post(newKey(), "sign-in", { code }))).toBe("400 invalid/wrong-code");
  const left = await runInDurableObject(env.PLAYERS.getByName(id), (_, { storage }) => [...storage.kv.list()]);
  expect(left).toEqual([["head", { format: 1, erasedAt: expect.any(Number) }]]);

  await lostBy(1, await privateGame([ada, bea]));
  expect(await history(ada)).toHaveLength(1);
});

test("erasing takes a running game from the other devices, and neither its end nor a rematch brings the name back", async () => {
  const [phone, bea] = [newKey(), newKey()];
  const tablet = await pair(phone);
  const table = await privateGame([bea, phone], { names: ["Bea", "Ada"], public: true });
  await until(async () => expect((await request(table.path, { key: tablet })).view.you).toBe(1));
  await remove(phone);
  expect((await request(table.path, { key: tablet })).view.deal.hand).toBeNull();

  expect((await lostBy(0, table)).game.seats[1].id).toBeUndefined();
  const { game } = (await table.send(0, { type: "rematch" })).view.rematch;
  await until(async () => expect((await history(bea))[0].id).toBe(game));
  await until(() =>
    expect(
      platform.calls.slice(platform.calls.indexOf("Game → Game.create")).filter((call) => call.endsWith("sitDown")),
    ).toHaveLength(3),
  );
  expect([(await me(phone)).name, await history(phone)]).toEqual([null, []]);
});

test("a damaged game doesn't stand in the way of erasing", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const table = await privateGame([newKey(), newKey()]);
  await lostBy(1, table);
  await table.inside(({ storage }) => void storage.sql.exec("INSERT INTO log VALUES (999, '{')"));
  await table.evict();
  expect((await remove(await pair(table.keys[0]))).status).toBe(204);
});

test("an opponent's offer of a rematch doesn't undo a change of name", async () => {
  const table = await privateGame([newKey(), newKey()], { public: true });
  await lostBy(1, table);
  await configure(table.keys[0], { name: "Anon" });
  await table.send(1, { type: "rematch" });
  await until(async () => expect(await history(table.keys[0])).toHaveLength(2));
  expect((await me(table.keys[0])).name).toBe("Anon");
});

test("the result is there while the lobby is down", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const table = await privateGame([newKey(), newKey()], { public: true });
  platform.fate = (call) => call.includes("Lobby") && "hung";
  expect((await lostBy(1, table)).game.outcome).toBe("won");
});

test("the first page of 10,000 games reads no more rows than that of 100, and paging and the export miss none", async ({
  task,
}) => {
  const reads = [];
  for (const size of [100, 10_000]) {
    const key = newKey();
    await lostBy(0, await privateGame([key, newKey()]));
    const stub = env.PLAYERS.getByName((await me(key)).id);
    const [[, real]] = await runInDurableObject(stub, (_, { storage }) => [...storage.kv.list({ prefix: "game:" })]);
    // Several end in the same millisecond, as a cursor must allow for.
    const older = Array.from({ length: size - 1 }, (_, index) => ({
      ...real,
      id: newId(),
      at: real.at - 1 - (index >> 2),
    }));
    await stub.inherit(older, null);
    await evictDurableObject(stub);
    reads.push((await billFor(() => history(key))).rowsRead);

    const exported = (await request("/api/me/export", { key })).json;
    expect(new Set(exported.games.map(({ id }) => id)).size).toBe(size);
    if (size > 100) continue;
    const paged = [];
    for (let next = ""; next !== null; ) {
      const page = await request(`/api/me/games${next && `?before=${next}`}`, { key });
      paged.push(...page.games);
      next = page.next;
    }
    expect(paged).toEqual(exportSchema.parse(exported).games);
  }
  task.meta.reads = reads;
  expect(reads).toEqual([22, 22]);
  expect(refusal(await request("/api/me/games?before=x", { key: newKey() }))).toBe("400 invalid/bad-field");
});
