import { env } from "cloudflare:workers";
import { deadlineOf, stateAfter } from "@briscola/game";
import { MemoryLog, Session } from "@briscola/game/session";
import { beforeEach, expect, test, vi } from "vitest";
import { callGame } from "../../worker/src/calls.ts";
import { report } from "../../worker/src/failure.ts";
import { platform } from "./strict/platform.ts";
import { greeted, newId, newKey, quickPlay, refusal, request, setClock, TestTable, until } from "./support.ts";

let logged;
beforeEach(() => {
  logged = [];
  vi.spyOn(console, "error").mockImplementation((line) => logged.push(JSON.parse(line)));
});

/** Makes SQLite itself refuse every insert, with this message. Gives a function that mends it. */
async function failAppends(table, message) {
  const run = (statement) => table.inside(({ storage }) => void storage.sql.exec(statement));
  await run(`CREATE TRIGGER fail BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, '${message}'); END`);
  return () => run("DROP TRIGGER fail");
}

test("a failed append leaves memory and clients as they were, and the same command works later", async () => {
  const table = await TestTable.create({ players: 2 });
  const { seat, move } = await table.due();
  const [mover, other] = [await table.connect(seat), await table.connect(1 - seat)];
  const before = await table.get(seat);
  const mend = await failAppends(table, `disk error near ${move.card}`);
  expect(refusal(await mover.send({ ...move, id: "m" }))).toBe("frame unavailable/unavailable");
  expect((await table.get(seat)).json).toEqual(before.json);
  expect(logged).toEqual([
    { event: "append-failed", game: table.id, reason: "unavailable", error: "Error", stack: expect.any(Array) },
  ]);
  expect(JSON.stringify(logged)).not.toContain("disk error");

  await mend();
  await mover.send({ ...move, id: "m" });
  await until(() => expect(other.frames.map(({ view }) => view.move)).toEqual([0, 1]));
});

const midnight = () => Math.ceil(Date.now() / 86_400_000) * 86_400_000;

test("an exhausted quota is explained in plain words, with no stack trace, and with when to come back", async () => {
  const table = await TestTable.create({ players: 2 });
  const socket = await table.connect(0);
  setClock(midnight() + 1000);
  platform.isOutOf.writes = true;
  const answer = await table.send(0, { type: "resign" });
  expect(refusal(answer)).toBe("503 unavailable/quota-exhausted");
  expect(answer.headers.get("retry-after")).toBe("3600");
  expect(answer.error.message).toBe("The server has used up its allowance. Games are safe: try after midnight UTC.");
  setClock(midnight() - 90_000);
  expect(await socket.send({ type: "resign" })).toMatchObject({ error: { reason: "quota-exhausted" }, retryAfter: 90 });
});

test("with no reads left, every way into a sleeping game is refused with that cause, and all is well after", async () => {
  const table = await TestTable.create({ players: 2, clock: 60 });
  const [socket, leaver] = [await table.connect(0), await table.connect(1)];
  await table.evict();
  platform.isOutOf.reads = true;
  expect(refusal(await socket.send({ type: "resign" }))).toBe("frame unavailable/quota-exhausted");
  await leaver.close();
  for (const answer of [await table.get(0), await table.upgrade(0), await request(`${table.path}/replay`)]) {
    expect(refusal(answer)).toBe("503 unavailable/quota-exhausted");
  }
  // Thrown, so that the platform rings again.
  await expect(table.ring()).rejects.toThrow("could not be opened");
  platform.isOutOf.reads = false;
  expect((await socket.send({ type: "resign" })).view.status).toBe("finished");
});

test("with no writes left, nothing new is made, and each refusal names the cause", async () => {
  const table = await TestTable.create({ players: 2 });
  await table.send(0, { type: "resign" });
  const { json } = await request(`${table.path}/replay`);
  platform.isOutOf.writes = true;
  for (const answer of [
    await request("/api/games", { key: newKey(), body: { players: 2 } }),
    await request("/api/replays", { body: json }),
    await quickPlay(newKey(), 2),
    await table.send(0, { type: "rematch" }),
  ]) {
    expect(refusal(answer)).toBe("503 unavailable/quota-exhausted");
  }
});

test.each(["lost", "unanswered"])("a call that is %s is made again, and nothing happens twice", async (fate) => {
  const table = await TestTable.create({ players: 2 });
  const { seat, move } = await table.due();
  const tried = new Set();
  platform.fate = (call) => !tried.has(call) && tried.add(call) && fate;
  expect((await table.send(seat, { ...move, id: "m" })).view.move).toBe(1);
  await table.send(0, { type: "resign" });
  const { game } = (await table.send(0, { type: "rematch" })).view.rematch;
  expect(await new TestTable(game).rows()).toHaveLength(1);
  const { records } = await request(`/api/me/games/${table.id}`, { key: table.keys[0] });
  expect(records).toEqual([{ seat: 1, won: 0, drawn: 0, lost: 1 }]);
  expect([...tried]).toEqual(
    expect.arrayContaining(["Worker → Game.command", "Game → Game.create", "Game → Player.finish"]),
  );
});

test("a socket that asks for it is let in to hear why it is refused", async () => {
  const told = async (table) => {
    const answer = await table.upgrade(0, "explain");
    expect(answer.headers.get("sec-websocket-protocol")).toBe("briscola.v1");
    const socket = await greeted(answer);
    await until(() => expect(socket.socket.readyState).toBeGreaterThan(WebSocket.OPEN));
    return socket.frames;
  };
  const table = await TestTable.create({ players: 2 });
  for (let tab = 0; tab < 8; tab++) await table.connect(0, "explain");
  expect(await told(table)).toMatchObject([{ type: "refused", error: { reason: "too-many-sockets" }, retryAfter: 5 }]);
  expect(await told(new TestTable(newId(), table.keys))).toMatchObject([{ error: { reason: "no-such-game" } }]);
  platform.fate = () => "overloaded";
  expect(await told(table)).toMatchObject([{ error: { reason: "unavailable" } }]);
});

test("a timeout that can't be stored sets no new alarm, and is made on the next visit", async () => {
  const table = await TestTable.create({ players: 2, clock: 60 });
  setClock((await table.get()).view.deadline);
  const mend = await failAppends(table, "disk error");
  await expect(table.ring()).rejects.toThrow("could not be stored");
  expect(await table.alarm()).toBeNull();
  await mend();
  await until(async () => expect((await table.get()).view.move).toBe(1));
  expect(await table.alarm()).toBeGreaterThan(Date.now());
});

test.each([
  ["throws", (view) => JSON.parse(view.deal.hand.join())],
  ["cheats", (view) => ({ type: "play", card: view.deal.faceUp })],
  ["says nothing", () => undefined],
])("a bot that %s doesn't stall the game, or put its hand in the logs", async (_, policy) => {
  const table = await TestTable.create({ players: 2, clock: 60 });
  const state = stateAfter((await table.rows()).flatMap(({ entry }) => JSON.parse(entry).events));
  const hand = state.deal.hands[state.deal.turn];
  const log = new MemoryLog(state);
  await new Session({
    log,
    audience: { absentSince: () => null, tell() {} },
    now: () => deadlineOf(state),
    policyFor: async () => policy,
    onBotFailed: (error) => report("bot-failed", {}, error),
  }).settle();
  expect(log.events).toMatchObject([{ type: "played", card: hand[2] }]);
  expect(logged).toMatchObject([{ event: "bot-failed" }]);
  expect(JSON.stringify(logged)).not.toContain(hand.join());
});

test("a socket that throws doesn't keep a move from the others", async () => {
  const table = await TestTable.create({ players: 2 });
  const [dead, watcher] = [await table.connect(0), await table.connect()];
  await table.inside((ctx) => {
    ctx.getWebSockets().find((socket) => socket.deserializeAttachment().player).send = () => {
      throw new Error("Network connection lost.");
    };
  });
  expect((await table.send(1, { type: "resign" })).status).toBe(200);
  await until(() => expect(watcher.last.view.status).toBe("finished"));
  expect(dead.last.view.status).toBe("playing");
});

test.each([
  ["a torn row", "unreadable-log", (rows) => rows.with(2, { ...rows[2], entry: rows[2].entry.slice(0, -40) })],
  ["a missing row", "unreadable-log", (rows) => rows.toSpliced(1, 1)],
  ["no first row", "unreadable-log", (rows) => rows.slice(1)],
  [
    "an unknown event",
    "unreadable-log",
    (rows) => [...rows, { seq: 5, entry: '{"events":[{"seq":5,"at":1,"type":"flew"}]}' }],
  ],
  ["a newer format", "newer-log", (rows) => [...rows, { seq: 5, entry: '{"format":3}' }]],
])("a log with %s gives a clear error and is left untouched", async (_, reason, damage) => {
  const source = await TestTable.create({ players: 2 });
  const rows = damage(await source.rows());
  const table = await new TestTable(newId(), source.keys).restore(rows);
  for (const answer of [
    await table.get(0),
    await table.send(0, { type: "resign" }),
    await table.upgrade(0),
    await request(`${table.path}/replay`),
  ]) {
    expect(refusal(answer)).toBe(`503 unavailable/${reason}`);
  }
  await table.inside(({ storage }) => storage.setAlarm(Date.now() + 60_000));
  setClock(Date.now() + 1e10);
  await table.ring();
  expect(await table.rows()).toEqual(rows);
  expect(JSON.stringify(logged)).not.toMatch(/hands|secret|[0-9a-f]{64}/);
  expect((await source.get()).status).toBe(200);
});

test.each([
  [{ retryable: true }, true, 2],
  [{ retryable: true }, false, 1],
  [{ retryable: true, overloaded: true }, true, 1],
  [{}, true, 1],
])("a call that fails with %j, repeatable: %s, is made on %i stubs", async (flags, mayRepeat, tries) => {
  const stubs = new Set();
  const fail = (stub) => Promise.reject(Object.assign(new Error(`stub ${stubs.add(stub).size}`), flags));
  await expect(callGame(env, newId(), fail, mayRepeat)).rejects.toThrow(`stub ${tries}`);
});
