import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Api, Connection, RefusedError } from "../index.ts";

/** The timing rules, under a stopped clock. test/server runs the same client over real sockets. */
let sockets;
class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];
  madeAt = Date.now();
  constructor(url, protocols) {
    sockets.push(Object.assign(this, { url, protocols }));
  }
  send(text) {
    this.sent.push(text);
  }
  close() {
    this.readyState = 3;
  }
  say(frame) {
    this.onmessage({ data: typeof frame === "string" ? frame : JSON.stringify(frame) });
  }
  greet(view = {}, absentSince = [null, null]) {
    this.readyState = 1;
    this.onopen();
    this.say({ type: "view", seq: 1, events: [], view: { status: "playing", ...view }, presence: { absentSince } });
  }
  get commands() {
    return this.sent.filter((text) => text !== "ping").map((text) => JSON.parse(text));
  }
}

const QUOTA = { code: "unavailable", reason: "quota-exhausted" };

let table;
let statuses;
let page;
let answer;
let asked;
beforeEach(() => {
  [sockets, statuses, page] = [[], [], new EventTarget()];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  [asked, answer] = [0, () => Promise.reject(new TypeError("offline"))];
  vi.stubGlobal("fetch", async () => ++asked && answer());
  const onStatus = (status, refusal) => statuses.push(refusal ? `${status} ${refusal.reason}` : status);
  table = new Connection(new Api("https://briscola.test/", "KEY"), "game", { onFrame() {}, onStatus });
});
afterEach(async () => {
  table.close();
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the key travels as a subprotocol, never in the address", () => {
  expect(sockets).toMatchObject([
    { url: "wss://briscola.test/api/games/game/ws", protocols: ["briscola.v1", "explain", "key.KEY"] },
  ]);
});

const DAY = 86_400_000;

async function waitAfterLoss() {
  const lostAt = Date.now();
  sockets.at(-1).onclose();
  await vi.advanceTimersByTimeAsync(0);
  for (const lost = sockets.at(-1); sockets.at(-1) === lost; ) {
    if (vi.getTimerCount() === 0) return Infinity;
    await vi.advanceTimersToNextTimerAsync();
  }
  return sockets.at(-1).madeAt - lostAt;
}

test("retries back off to ten seconds with jitter, and start afresh after a success", async () => {
  const shares = [];
  for (const ceiling of [250, 500, 1000, 2000, 4000, 8000, ...Array(8).fill(10_000)])
    shares.push((await waitAfterLoss()) / ceiling);
  expect(shares.filter((share) => share < 0.5 || share > 1)).toEqual([]);
  expect(new Set(shares).size).toBeGreaterThan(7);
  sockets.at(-1).greet();
  expect(await waitAfterLoss()).toBeLessThanOrEqual(250);
});

test("in a long outage they back off to minutes, and a move or a person cuts the pause short", async () => {
  const pauses = [];
  for (const end = Date.now() + DAY; Date.now() < end; ) pauses.push(await waitAfterLoss());
  expect(sockets.length + asked).toBeLessThan(1000);
  expect(pauses.slice(-100).filter((pause) => pause < 150_000 || pause > 300_000)).toEqual([]);
  for (const act of [() => table.send({ type: "pass" }).catch(() => {}), () => table.retry()]) {
    const before = sockets.length;
    sockets.at(-1).onclose();
    act();
    expect(sockets).toHaveLength(before + 1);
  }
});

test.each([
  ["our own refusal", () => Response.json({ error: QUOTA }, { status: 503, headers: { "retry-after": "3600" } })],
  ["Cloudflare's page", () => new Response("<h1>Error 1027</h1>", { status: 429, headers: { "retry-after": "3600" } })],
  [
    "a date",
    () => new Response("", { status: 429, headers: { "retry-after": new Date(Date.now() + 3_601_000).toUTCString() } }),
  ],
])("Retry-After is honoured and the cause told: %s", async (_, refusal) => {
  answer = refusal;
  sockets[0].onclose();
  await vi.waitFor(() => expect(statuses.at(-1)).toBe("reconnecting quota-exhausted"), { interval: 1 });
  page.dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(3_590_000);
  expect(sockets).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(12_000);
  expect(sockets).toHaveLength(2);
});

test("a hidden tab says that nobody is at it, and after a few tries rests until it is shown", async () => {
  page.hidden = true;
  while ((await waitAfterLoss()) < Infinity) expect(sockets.length).toBeLessThanOrEqual(5);
  expect(sockets.at(-1).protocols).toContain("unattended");
  page.hidden = false;
  page.dispatchEvent(new Event("visibilitychange"));
  expect([sockets.length, sockets.at(-1).protocols.includes("unattended")]).toEqual([6, false]);
});

test("a socket that is refused for good says why, and is not tried again", async () => {
  sockets[0].say({ type: "refused", error: { code: "rate-limited", reason: "too-many-sockets" } });
  await vi.advanceTimersByTimeAsync(DAY);
  expect([statuses, sockets.length, asked]).toEqual([["closed too-many-sockets"], 1, 0]);
});

const [PERSON, BOT] = [{ bot: null }, { bot: "casual" }];

test.each([
  ["on its own turn", 0, { you: 0, seats: [PERSON, PERSON], deal: { turn: 0 } }],
  ["alone in a waiting room", 0, { you: 0, seats: [PERSON, BOT, null], status: "waiting" }],
  ["as a spectator", 0, { you: null, seats: [PERSON, PERSON], deal: { turn: 1 } }],
  ["under a clock", 0, { you: 0, seats: [PERSON, PERSON], deal: { turn: 1 }, deadline: 1 }],
  ["waiting for someone known to be away", 0, { you: 0, seats: [PERSON, PERSON], deal: { turn: 1 } }, [null, 1]],
  ["waiting for someone whose phone may have died", 5, { you: 0, seats: [PERSON, PERSON], deal: { turn: 1 } }],
])("left for a day %s, it makes %i requests", async (_, requests, view, absentSince = undefined) => {
  sockets[0].send = () => queueMicrotask(() => sockets[0].say("pong"));
  sockets[0].greet(view, absentSince);
  await vi.advanceTimersByTimeAsync(DAY);
  expect([asked, sockets.length]).toEqual([requests, 1]);
});

test("a socket that stops answering the heartbeat is replaced", () => {
  sockets[0].greet();
  vi.advanceTimersByTime(20_000);
  sockets[0].say("pong");
  vi.advanceTimersByTime(24_999);
  expect(statuses).toEqual(["open"]);
  vi.advanceTimersByTime(251);
  expect([statuses, sockets.map(({ readyState }) => readyState)]).toEqual([
    ["open", "reconnecting"],
    [3, 0],
  ]);
});

test("a tab that wakes tests its socket at once, and doesn't sit out a retry", () => {
  sockets[0].greet();
  page.dispatchEvent(new Event("visibilitychange"));
  vi.advanceTimersByTime(5000);
  expect([statuses.at(-1), sockets.length]).toEqual(["reconnecting", 1]);
  page.dispatchEvent(new Event("online"));
  expect(sockets).toHaveLength(2);
});

test("an unacknowledged command is resent under the same id, and an acknowledged one is not", async () => {
  sockets[0].greet();
  const answers = [table.send({ type: "pass" }), table.send({ type: "resign" })];
  const [first, second] = sockets[0].commands;
  sockets[0].say({ type: "view", seq: 2, view: {}, ack: first.id });
  sockets[0].say({ type: "refused", id: second.id, error: { reason: "unavailable" } });
  vi.advanceTimersToNextTimer();
  sockets[1].greet();
  expect(sockets[1].commands).toEqual([second]);
  sockets[1].say({ type: "view", seq: 3, view: {}, ack: second.id });
  expect((await Promise.all(answers)).map(({ seq }) => seq)).toEqual([2, 3]);
});

test("no command is left waiting for ever", async () => {
  sockets[0].greet();
  await expect(table.send({ type: "sit", name: "語".repeat(2000) })).rejects.toThrow("too large");
  const [refused, cutOff] = [table.send({ type: "pass", id: "a" }), table.send({ type: "pass" })];
  sockets[0].say({ type: "refused", id: "a", error: { reason: "no-auction", message: "No." } });
  await expect(refused).rejects.toBeInstanceOf(RefusedError);
  table.close();
  await expect(cutOff).rejects.toThrow("closed");
});

test("a game that doesn't exist ends the retries, with the reason", async () => {
  const error = { code: "not-found", reason: "no-such-game" };
  answer = () => Response.json({ error }, { status: 404 });
  sockets[0].onerror();
  await vi.waitFor(() => expect(statuses).toEqual(["reconnecting", "closed no-such-game"]), { interval: 1 });
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
});
