import { LIMITS, PATIENCE } from "@briscola/protocol";
import { describe, expect, test } from "vitest";
import { decideHold, rematchOf, verifyRecord } from "../index.ts";
import { TestGame } from "../testing.ts";

const names = (game) => game.view().seats.map((seat) => seat?.name ?? null);
const types = (facts) => facts.map(({ type }) => type);
const sit = { type: "sit", name: "Ada" };

test("the game starts when its last seat fills", () => {
  const game = new TestGame({ players: 2 });
  expect(game.sit("p1", { entropy: "abc" })).toEqual([
    { type: "seated", seat: 0, name: "p1", player: "p1", entropy: "abc" },
  ]);
  expect(types(game.send("p0", { type: "add-bot", level: "expert" }))).toEqual(["seated", "dealt"]);
  expect(game.view().seats).toEqual([
    { name: "p1", bot: null },
    { name: "Nonna", bot: "expert" },
  ]);
  expect(game.refusal("p2", sit)).toBe("table-full/table-full");
  expect(game.refusal("p1", { ...sit, seat: 0 })).toBe("illegal/already-seated");
  expect(game.refusal("p0", { type: "remove", seat: 0 })).toBe("illegal/already-started");
});

test("a key holds one seat, which it may change or leave", () => {
  const game = new TestGame({ players: 4 });
  game.sit("p1", { entropy: "abc" });
  game.sit("p2");
  expect(game.refusal("p1", sit)).toBe("illegal/already-seated");
  expect(game.refusal("p1", { ...sit, seat: 1 })).toBe("illegal/seat-taken");
  expect(game.refusal("p1", { ...sit, seat: 4 })).toBe("invalid/no-such-seat");
  game.sit("p1", { seat: 3 });
  expect(names(game)).toEqual([null, "p2", null, "p1"]);
  expect(game.state.seats[3].entropy).toBe("abc");
  game.send("p2", { type: "leave" });
  expect(names(game)).toEqual([null, null, null, "p1"]);
});

test.each([
  { type: "add-bot" },
  { type: "fill" },
  { type: "remove", seat: 0 },
  { type: "swap", seats: [0, 1] },
  { type: "configure", rules: { players: 3 } },
  { type: "start" },
])("only the host may $type", (command) => {
  const game = new TestGame({ players: 2, start: "host" });
  game.sit("p1");
  expect(game.refusal("p1", command)).toBe("not-host/not-host");
});

test("bots can't have a table to themselves", () => {
  const game = new TestGame({ players: 2 });
  expect(game.refusal("p0", { type: "fill" })).toBe("illegal/needs-a-person");
  game.send("p0", { type: "add-bot" });
  expect(game.refusal("p0", { type: "add-bot" })).toBe("illegal/needs-a-person");
});

test("a host arranges the table and starts it, and the record shows only how it ended up", () => {
  const game = new TestGame({ players: 6, start: "host" });
  for (const seat of [0, 1, 3, 5]) game.sit(`p${seat}`, { seat, entropy: `e${seat}` });
  expect(game.refusal("p0", { type: "start" })).toBe("illegal/seats-free");
  expect(game.refusal("p0", { type: "configure", rules: { players: 3 } })).toBe("illegal/too-many-seated");
  game.send("p0", { type: "remove", seat: 1 });
  game.send("p0", { type: "configure", rules: { players: 3, wins: 2 } });
  game.send("p0", { type: "swap", seats: [0, 2] });
  expect(game.view("p0")).toMatchObject({ status: "waiting", hosting: true, you: 2, scores: [0, 0, 0] });
  expect(names(game)).toEqual(["p5", "p3", "p0"]);

  game.send("p0", { type: "start" });
  const { record } = game.playUntil();
  expect(record.events[0].rules).toEqual({ players: 3, wins: 2, start: "host" });
  expect(record.events.slice(1, 5).map(({ type, seat, name }) => (name ? `${seat} ${name}` : type))).toEqual([
    "2 p0",
    "1 p3",
    "0 p5",
    "dealt",
  ]);
  expect(verifyRecord(record).value.fairness.verdict).toBe("fair");
});

test("a command is checked for game over, then seat, then move, then turn, then the rules", () => {
  const game = TestGame.started({ players: 2 });
  const [mover, waiter] = [`p${game.turn}`, `p${1 - game.turn}`];
  const wrong = { type: "play", card: game.state.deal.stock[0], move: 7 };
  expect(game.refusal("stranger", wrong)).toBe("not-seated/not-seated");
  expect(game.refusal(waiter, wrong)).toBe("stale/stale");
  expect(game.refusal(waiter, { ...wrong, move: 0 })).toBe("not-your-turn/not-your-turn");
  expect(game.refusal(mover, { ...wrong, move: 0 })).toBe("not-in-hand/not-in-hand");
  expect(game.playUntil().refusal("stranger", wrong)).toBe("game-over/game-over");
});

test("seat changes are bounded, and a full table can still start", () => {
  const game = TestGame.started({ players: 2, start: "host" });
  while (game.state.spent.seatChanges < LIMITS.seatChanges) game.send("p0", { type: "swap", seats: [0, 1] });
  expect(game.refusal("p0", { type: "swap", seats: [0, 1] })).toBe("illegal/too-many-seat-changes");
  expect(game.refusal("p1", { ...sit, seat: 1 })).toBe("illegal/too-many-seat-changes");
  expect(types(game.send("p0", { type: "start" }))).toEqual(["dealt"]);
});

describe("quick play", () => {
  const hold = (game, player) => decideHold(game.state, game.context(player));

  test("keeps a seat for a while", () => {
    const game = new TestGame({ players: 2, public: true });
    game.sit("p0");
    game.take(hold(game, "p1"));
    expect(game.view("p1").holds).toEqual([{ seat: 1, name: null, yours: true, until: game.now + PATIENCE.hold }]);
    expect(hold(game, "p2").error.code).toBe("table-full");
    expect(game.refusal("p2", sit)).toBe("table-full/table-full");
    game.now += PATIENCE.hold;
    expect(types(game.sit("p2"))).toEqual(["seated", "dealt"]);
  });

  test("clears away someone who sat down and went", () => {
    const game = new TestGame({ players: 3, public: true });
    game.sit("p0");
    game.sit("p1");
    game.absentSince = [game.now - PATIENCE.hold, game.now - 1];
    game.take(hold(game, "p2"));
    expect(names(game)).toEqual([null, "p1", null]);
  });

  test("lets anyone seated fill up with bots", () => {
    const game = new TestGame({ players: 4, public: true });
    game.sit("p1");
    expect(types(game.send("p1", { type: "fill" }))).toEqual(["seated", "seated", "seated", "dealt"]);
    expect(game.view().rules.clock).toBe(30);
  });
});

test("a rematch has the same rules and bots, holds the seats, and is offered to the seated only", () => {
  const game = new TestGame({ players: 3, start: "host" });
  game.sit("p0");
  game.send("p0", { type: "add-bot", level: "beginner" });
  game.sit("p2");
  game.send("p0", { type: "start" });
  expect(game.refusal("p2", { type: "rematch" })).toBe("illegal/not-finished");
  game.playUntil().send("p2", { type: "rematch" });
  expect(game.send("p0", { type: "rematch" })).toEqual([]);

  const setup = rematchOf(game.state, "p2");
  expect(game.view("p0").rematch).toEqual({ seat: 2, game: setup.id });
  expect(JSON.stringify([game.view("stranger"), game.record])).not.toContain(setup.id);
  const next = new TestGame(setup.rules, 1, setup);
  expect(next.refusal("stranger", sit)).toBe("table-full/table-full");
  next.sit("p2");
  next.sit("p0");
  expect(next.view()).toMatchObject({ status: "playing", rules: game.state.rules, seats: game.view().seats });
});

test.each([
  ["briscola", 5],
  ["chiamata", 4],
])("%s is refused for %i", (variant, players) => {
  expect(() => new TestGame({ variant, players })).toThrow(`variant: not an option for ${players} players.`);
});
