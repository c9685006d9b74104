import { sightOf } from "@briscola/rules";
import { describe, expect, test } from "vitest";
import { partnerOdds } from "../knowledge/partner-odds.ts";
import { seededRandom } from "../random.ts";
import { afterMoves, cards, dealOf, viewOf } from "../testing.ts";
import { loadBot } from "./load.ts";

const HANDS = [
  "Ad Kd Qd Jd 7d 2s 2c 2b",
  "4s 5s 4c 5c 4b 5b 6b 2d",
  "As 6s 7s 6c 7c Jc 7b 4d",
  "Js Qs Qc Kc Jb Qb Kb 5d",
  "3d 6d Ks 3s Ac 3c Ab 3b",
];
const PASS = { type: "pass" };
const dealt = (options = {}) => dealOf({ players: 5, ...options }, HANDS);
const won = (bid, options) => afterMoves(dealt(options), [{ type: "bid", ...bid }, PASS, PASS, PASS, PASS]);
const called = afterMoves(won({ rank: "3" }), [{ type: "call", card: "3d" }]);

describe.for(["casual", "expert"])("%s", async (level) => {
  const policy = await loadBot(level);
  const move = (deal) => policy(viewOf(deal, deal.turn), seededRandom(1));

  test("bids for the card that its long suit lacks, and passes with a poor hand", () => {
    expect(move(dealt())).toEqual({ type: "bid", rank: "3" });
    expect(move(afterMoves(dealt(), [{ type: "bid", rank: "2" }]))).toEqual(PASS);
  });

  test("bids points up to what the hand is worth, and no further", () => {
    const over = (points) =>
      move(
        afterMoves(dealt({ auction: "points" }), [
          { type: "bid", points: 61 },
          { type: "bid", points },
          PASS,
          PASS,
          PASS,
        ]),
      );
    expect(over(75).points).toBeGreaterThan(75);
    expect(over(110)).toEqual(PASS);
  });

  test("calls in its long suit", () => {
    expect(move(won({ rank: "3" }))).toEqual({ type: "call", card: "3d" });
    expect(move(won({ points: 70 }, { auction: "points" }))).toEqual({ type: "call", card: "3d" });
  });

  test("as the secret partner it loads the caller's trick, and as an opponent it doesn't", () => {
    expect(move(afterMoves(called, cards("Ad 4s 6s Js"))).card).toMatch(/^[A3][scb]$/);
    expect(move(afterMoves(called, cards("Ad 4s"))).card).not.toBe("As");
  });
});

test("whoever gives the caller points is taken for the partner", () => {
  const odds = partnerOdds(called.rules, sightOf(afterMoves(called, cards("Ad 4s 6s Js Ac")), 1));
  expect(odds[4]).toBeGreaterThan(5 * Math.max(...odds.slice(0, 4)));
});
