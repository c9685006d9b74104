import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { faultOf, legalMoves, outcomeOf, PACK, sightOf } from "../../index.ts";
import { after, bid, call, endedWith, orderedDeal, pass, play } from "../../testing.ts";

// Seat 0 holds Ad, seat 1 Kd, seat 2 2s, and seat 4 Kb.
const byRank = orderedDeal({ players: 5 });
const byPoints = orderedDeal({ players: 5, auction: "points" });
const fourPasses = [pass, pass, pass, pass];

describe("the auction", () => {
  test("offers the bids lowest first, and the pass last", () => {
    const legal = legalMoves(after(byRank, bid("5")), 1);
    expect(legal.slice(0, 3)).toEqual([bid("4"), bid("2"), bid("2", 62)]);
    expect(legal.slice(-2)).toEqual([bid("2", 120), pass]);
    expect(legalMoves(after(byPoints, bid(null, 118)), 1)).toEqual([bid(null, 119), bid(null, 120), pass]);
  });

  test("skips those who have passed, and ends when one bidder is left", () => {
    const running = after(byRank, pass, bid("A"), pass, bid("K"), pass);
    expect(running).toMatchObject({ phase: "auction", turn: 1 });
    expect(after(running, pass)).toMatchObject({ phase: "call", turn: 3 });
  });

  test("lets the fifth seat speak after four passes", () => {
    const last = after(byRank, ...fourPasses);
    expect(last).toMatchObject({ phase: "auction", turn: 4 });
    expect(after(last, bid("A"))).toMatchObject({ phase: "call", turn: 4 });
  });

  test("scores nothing after five passes", () => {
    expect(outcomeOf(after(byRank, ...fourPasses, pass))).toEqual({
      winners: [],
      scores: [0, 0, 0, 0, 0],
      scored: false,
    });
  });

  test("ends at once at the highest bid", () => {
    expect(after(byRank, bid("2", 120))).toMatchObject({ phase: "call", turn: 0 });
    expect(after(byPoints, bid(null, 120))).toMatchObject({ phase: "call", turn: 0 });
  });

  const won = after(byRank, bid("K"), ...fourPasses);
  test.each([
    ["bid-too-low", after(byRank, bid("K")), 1, bid("K")],
    ["bid-too-low", after(byRank, bid("K")), 1, bid("3")],
    ["bid-too-low", after(byRank, bid("2", 70)), 1, bid("2")],
    ["bid-too-low", after(byPoints, bid(null, 70)), 1, bid(null, 70)],
    ["already-passed", after(byRank, pass, bid("A")), 0, bid("K")],
    ["bid-needs-rank", byRank, 0, bid(null, 70)],
    ["bid-points-need-two", byRank, 0, bid("K", 70)],
    ["bid-needs-points", byPoints, 0, bid("K")],
    ["bid-needs-points", byPoints, 0, bid(null, 121)],
    ["auction-running", byRank, 0, play("Ad")],
    ["auction-running", byRank, 0, call("Ad")],
    ["call-first", won, 0, play("Ad")],
    ["auction-over", won, 0, bid("2")],
    ["call-wrong-rank", won, 0, call("Qd")],
    ["not-the-caller", won, 1, call("Kd")],
    ["already-called", after(won, call("Kd")), 0, call("Kb")],
  ])("faults %s (%#)", (reason, deal, seat, move) => expect(faultOf(deal, seat, move)?.reason).toBe(reason));
});

test("only the holder knows the partner until the called card is played", () => {
  const called = after(byRank, bid("K"), ...fourPasses, call("Kd"), play("2d"));
  const partners = (deal) => [0, 1, 2, 3, 4, null].map((viewer) => sightOf(deal, viewer).partner);
  expect(called.trump).toBe("d");
  expect(partners(called)).toEqual([null, 1, null, null, null, null]);
  expect(partners(after(called, play("Kd")))).toEqual([1, 1, 1, 1, 1, 1]);
});

describe("the score", () => {
  const contract = (rules, points, card) =>
    after(
      orderedDeal({ players: 5, auction: "points", ...rules }),
      bid(null, points),
      ...(points < 120 ? fourPasses : []),
      call(card),
    );
  const scores = (deal, points) => outcomeOf(endedWith(deal, points)).scores;

  test.each([
    ["61 makes the bid", "Kd", [30, 31, 59, 0, 0], [2, 1, -1, -1, -1]],
    ["60–60 loses it", "Kd", [30, 30, 20, 20, 20], [-2, -1, 1, 1, 1]],
    ["a lone caller wins four", "Ad", [61, 59, 0, 0, 0], [4, -1, -1, -1, -1]],
    ["a lone caller loses four", "Ad", [60, 15, 15, 15, 15], [-4, 1, 1, 1, 1]],
    ["120–0 doubles a win", "Kd", [100, 20, 0, 0, 0], [4, 2, -2, -2, -2]],
    ["0–120 doubles a loss", "Kd", [0, 0, 40, 40, 40], [-4, -2, 2, 2, 2]],
  ])("%s", (_, card, points, expected) => expect(scores(contract({}, 61, card), points)).toEqual(expected));

  test("a partner who took nothing is still among the winners", () => {
    expect(outcomeOf(endedWith(contract({}, 61, "Kb"), [70, 50, 0, 0, 0])).winners).toEqual([0, 4]);
  });

  test("a bid of 2 at 120 needs every point", () => {
    const deal = after(byRank, bid("2", 120), call("2s"));
    expect(scores(deal, [100, 0, 20, 0, 0])).toEqual([4, -2, 2, -2, -2]);
    expect(scores(deal, [98, 2, 20, 0, 0])).toEqual([-2, 1, -1, 1, 1]);
  });

  test.each([
    [70, 1],
    [71, 2],
    [80, 2],
    [81, 3],
    [90, 3],
    [91, 4],
    [100, 4],
    [101, 5],
    [111, 5],
  ])("with multipliers a bid of %i counts %i times", (points, times) => {
    const deal = contract({ multipliers: true }, points, "Kd");
    expect(scores(deal, [points, 0, 120 - points, 0, 0])).toEqual([2 * times, times, -times, -times, -times]);
    expect(scores(deal, [points - 1, 0, 121 - points, 0, 0])).toEqual([-2 * times, -times, times, times, times]);
    expect(scores(deal, [120, 0, 0, 0, 0])[0]).toBe(4 * times);
    expect(scores(contract({}, points, "Kd"), [points, 0, 120 - points, 0, 0])[0]).toBe(2);
  });

  test("always sums to zero", async () => {
    const holds = (multipliers, points, card, taken) => {
      const all = scores(contract({ multipliers }, points, card), [taken, 0, 0, 120 - taken, 0]);
      expect(all.reduce((sum, score) => sum + score)).toBe(0);
    };
    const inputs = [fc.boolean(), fc.integer({ min: 61, max: 120 }), fc.constantFrom(...PACK), fc.nat(120)];
    await fc.assert(fc.property(...inputs, holds), { seed: 1, numRuns: 500 });
  });
});
