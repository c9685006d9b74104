import { LIMITS, PACE, PATIENCE } from "@briscola/protocol";
import { describe, expect, test } from "vitest";
import { botToMove, decideBotMove, expiryOf, replayOf, verifyRecord } from "../index.ts";
import { TABLES, TestGame } from "../testing.ts";

describe("the clock", () => {
  test("starts once the browser has shown the deal and the bots' moves", () => {
    const game = new TestGame({ players: 4, clock: 10 });
    game.sit("p0");
    game.send("p0", { type: "fill" });
    game.playUntil(({ deal }) => deal.turn === 0);
    expect(game.view().deadline).toBe(game.now + PACE.deal + game.state.move * PACE.botMove + 10_000);

    game.move();
    const { move } = game.state;
    game.playUntil(({ deal }) => deal.turn === 0);
    expect(game.view().deadline).toBe(game.now + (game.state.move - move) * PACE.botMove + PACE.trick + 10_000);
  });

  test("lets a bot move only when the time is up, and the log says so", () => {
    const game = TestGame.started({ players: 2, clock: 10 });
    expect(decideBotMove(game.state, game.someMove(), game.view().deadline - 1).ok).toBe(false);
    expect(game.timeOut()).toEqual([
      { type: "played", seat: expect.any(Number), card: expect.any(String), auto: "timeout" },
    ]);
    expect(game.record.events.at(-1).auto).toBe("timeout");
  });

  test("gives a bot the seat after two timeouts in a row, until its owner is back", () => {
    const game = TestGame.started({ players: 2, clock: 10 });
    const toSeatZero = () => game.playUntil(({ deal }) => deal.turn === 0);
    toSeatZero().timeOut();
    toSeatZero().move();
    expect(toSeatZero().timeOut()).toHaveLength(1);
    expect(toSeatZero().timeOut()[1]).toEqual({ type: "handed-over", seat: 0, reason: "timeout" });
    expect(toSeatZero().refusal("p0", game.someMove())).toBe("illegal/bot-has-seat");
    expect(game.move()[0].auto).toBe("stand-in");
    game.send("p0", { type: "reclaim" });
    expect(toSeatZero().move()[0].auto).toBeUndefined();
  });

  test.each(TABLES)("closes a deserted game of %j after at most two timeouts a seat", (rules) => {
    const game = TestGame.started({ ...rules, clock: 10 }).playUntil(({ move }) => move === 3);
    let timeouts = 0;
    while (game.state.status === "playing") {
      if (botToMove(game.state)) game.move();
      else timeouts += Number(game.timeOut().length > 0);
    }
    expect(timeouts).toBeLessThanOrEqual(2 * rules.players);
    expect(game.view()).toMatchObject({ result: { winners: [], ending: "abandoned" }, deal: { turn: null } });
    expect(verifyRecord(game.record).value.fairness.verdict).toBe("fair");
  });
});

describe("resigning", () => {
  test("loses a game of two, and publishes its last deal", () => {
    const game = TestGame.started({ players: 2, wins: 3 });
    game.send("p1", { type: "resign" });
    expect(game.view("p0")).toMatchObject({ result: { winners: [0], ending: "resigned" }, legal: [] });
    expect(game.record.events.find(({ type }) => type === "dealt").stock).toHaveLength(34);
  });

  test("leaves the seat to a bot at a larger table, and ends the game when the last person goes", () => {
    const game = TestGame.started({ players: 3 });
    game.send("p0", { type: "leave" });
    game.send("p1", { type: "resign" });
    expect(game.view("p0")).toMatchObject({ status: "playing", you: null, seats: [{ standIn: "left" }, {}, {}] });
    expect(game.playUntil(({ move }) => move === 9).send("p2", { type: "resign" })[1]).toEqual({ type: "abandoned" });
  });
});

describe("handing over", () => {
  const handOver = { type: "hand-over", seat: 1 };

  test("needs two minutes' absence and no clock, and can be undone", () => {
    const game = TestGame.started({ players: 2 });
    expect(game.refusal("p0", handOver)).toBe("illegal/seat-connected");
    game.absentSince = [null, game.now];
    game.now += PATIENCE.absence - 1;
    expect(game.refusal("p0", handOver)).toBe("illegal/too-soon");
    game.now += 1;
    expect(game.refusal("stranger", handOver)).toBe("not-seated/not-seated");
    expect(game.send("p0", handOver)).toEqual([{ type: "handed-over", seat: 1, reason: "absent" }]);
    expect(game.send("p1", { type: "reclaim" })).toEqual([{ type: "reclaimed", seat: 1 }]);
    expect(TestGame.started({ players: 2, clock: 60 }).refusal("p0", handOver)).toBe("illegal/has-clock");
  });

  test("leaves a game asleep when no person is in charge of a seat", () => {
    const game = TestGame.started({ players: 3 });
    game.absentSince = [null, 0, 0];
    game.send("p0", handOver);
    game.send("p0", { type: "hand-over", seat: 2 });
    game.send("p0", { type: "leave" });
    expect([game.state.status, botToMove(game.state)]).toEqual(["playing", null]);
    game.send("p2", { type: "reclaim" });
    expect(game.playUntil().state.result.ending).toBeUndefined();
  });
});

describe("a lost key", () => {
  const ask = { type: "ask-seat", seat: 1 };
  const approve = (game) => ({ type: "answer", request: game.view().requests[0].request, approve: true });
  function asked(rules = { players: 2 }) {
    const game = TestGame.started(rules);
    game.absentSince = [null, game.now];
    game.send("new", ask);
    return game;
  }

  test("gets its seat back once another player approves", () => {
    const game = asked();
    const { hand } = game.view("p1").deal;
    expect(game.view("new").deal.hand).toBeNull();
    expect(game.refusal("new", approve(game))).toBe("not-seated/not-seated");
    expect(game.refusal("p1", approve(game))).toBe("illegal/own-seat");
    game.send("p0", approve(game));
    expect(game.view("new")).toMatchObject({ you: 1, deal: { hand } });
    expect(game.view("p1").you).toBeNull();
    expect(verifyRecord(game.playUntil().record).value.fairness.verdict).toBe("fair");
  });

  test("can't take a seat whose owner is here, or one at a public table", () => {
    const game = asked();
    game.absentSince = [];
    expect(game.refusal("p0", approve(game))).toBe("illegal/seat-connected");
    expect(game.refusal("other", ask)).toBe("illegal/seat-connected");
    expect(() => asked({ players: 2, public: true })).toThrow("public-table");
  });

  test("is not replaced by someone who asks just before the approval", () => {
    const game = asked();
    const approval = approve(game);
    game.send("other", ask);
    game.send("p0", approval);
    expect([game.view("new").you, game.view("other").you, game.view().requests]).toEqual([1, null, undefined]);
  });

  test("can be declined, and asked for only so often", () => {
    const game = asked();
    game.send("p0", { ...approve(game), approve: false });
    expect(game.view().requests).toBeUndefined();
    for (let asker = 1; asker < LIMITS.seatRequests; asker++) game.send(`asker${asker}`, ask);
    expect(game.refusal("new", ask)).toBe("illegal/too-many-seat-requests");
  });
});

test("a seat can't go back and forth between its owner and a bot for ever", () => {
  const game = TestGame.started({ players: 2 });
  game.absentSince = [null, 0];
  const handOver = { type: "hand-over", seat: 1 };
  for (let rounds = 0; rounds < 1000 && !game.refusal("p0", handOver); rounds++) {
    game.send("p0", handOver);
    game.send("p1", { type: "reclaim" });
  }
  expect(game.refusal("p0", handOver)).toBe("illegal/too-many-seat-changes");
});

test("an import's idle time counts from the import, whatever times its file gives", () => {
  const { record } = TestGame.started({ players: 2 }).playUntil();
  const { state } = replayOf({ ...record, imported: true }, "id", 5e12).at(-1);
  expect(expiryOf(state, 1000)).toBe(5e12 + 1000);
});
