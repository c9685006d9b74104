import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Api, Connection, RefusedError } from "./index.ts";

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
  greet() {
    this.readyState = 1;
    this.onopen();
    this.say({ type: "view", seq: 1, events: [], view: { status: "playing" } });
  }
  get commands() {
    return this.sent.filter((text) => text !== "ping").map((text) => JSON.parse(text));
  }
}

let table;
let statuses;
let page;
beforeEach(() => {
  [sockets, statuses, page] = [[], [], new EventTarget()];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("offline")));
  const onStatus = (status, refusal) => statuses.push(refusal ? `${status} ${refusal.reason}` : status);
  table = new Connection(new Api("https://briscola.test/", "KEY"), "game", { onFrame() {}, onStatus });
});
afterEach(() => {
  table.close();
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the key travels as a subprotocol, never in the address", () => {
  expect(sockets).toMatchObject([
    { url: "wss://briscola.test/api/games/game/ws", protocols: ["briscola.v1", "key.KEY"] },
  ]);
});

test("retries back off to ten seconds with jitter, and start afresh after a success", () => {
  const waitAfterLoss = () => {
    const lostAt = Date.now();
    sockets.at(-1).onclose();
    vi.advanceTimersToNextTimer();
    return sockets.at(-1).madeAt - lostAt;
  };
  const ceilings = [250, 500, 1000, 2000, 4000, 8000, ...Array(20).fill(10_000)];
  const shares = ceilings.map((ceiling) => waitAfterLoss() / ceiling);
  expect(shares.filter((share) => share < 0.5 || share > 1)).toEqual([]);
  expect(new Set(shares).size).toBeGreaterThan(10);
  sockets.at(-1).greet();
  expect(waitAfterLoss()).toBeLessThanOrEqual(250);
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
  vi.stubGlobal("fetch", async () => Response.json({ error }, { status: 404 }));
  sockets[0].onerror();
  await vi.waitFor(() => expect(statuses).toEqual(["reconnecting", "closed no-such-game"]), { interval: 1 });
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
});
