import { describe, expect, test } from "vitest";
import { seededRandom } from "../random.ts";
import { afterMoves, cards, dealOf, viewOf } from "../testing.ts";
import { loadBot } from "./load.ts";

describe.for(["casual", "expert"])("%s", async (level) => {
  const policy = await loadBot(level);
  /** The cards that it chooses with several sources of chance. */
  const choices = (deal, signals) => [
    ...new Set([1, 2, 3].map((seed) => policy(viewOf(deal, deal.turn, signals), seededRandom(seed)).card)),
  ];
  const lastOfFour = (hand, trick) => {
    const hands = cards(trick).map((card, seat) => `${card} ${["2b 4b", "5b 6b", "7b Jb"][seat]}`);
    return afterMoves(dealOf({ players: 4 }, [...hands, hand]), cards(trick));
  };

  test("loads a trick that its partner has won, and not one that is lost", () => {
    expect(choices(lastOfFour("Ac 2c 5c", "2s Ks 4s"))).toEqual(["Ac"]);
    expect(choices(lastOfFour("Ac 2c 5c", "2s 4s Ks"))).not.toContain("Ac");
  });

  test("doesn't trump its partner's ace, but trumps an opponent's", () => {
    expect(choices(lastOfFour("6d 2c 5c", "2s As 4s"))).not.toContain("6d");
    expect(choices(lastOfFour("6d 2c 5c", "2s 4s As"))).toEqual(["6d"]);
  });

  test("loads a partner's ace of trumps among six, with opponents still to play", () => {
    const hands = ["Ad 4b 5b", "4s 6b 7b", "Ac 4c 5c", "5s 6s 7s", "Js Qs Ks", "6c 7c Jc"];
    expect(choices(afterMoves(dealOf({ players: 6 }, hands), cards("Ad 4s")))).toEqual(["Ac"]);
  });

  test("loads a trick ahead of a partner who signals the ace of trumps, and not if they signal none", () => {
    const hands = ["7b Kd 5s", "2b Ac 2c", "4b 6s 7s", "5b Js Qs"];
    const deal = afterMoves(dealOf({ players: 4 }, hands, "Kb 3s Jb Qb"), cards("7b 2b 4b 5b Kb"));
    expect(
      choices(deal, [
        { seat: 3, signal: "three" },
        { seat: 3, signal: "ace" },
      ]),
    ).not.toContain("2c");
    expect(choices(deal, [{ seat: 3, signal: "no-trumps" }])).toEqual(["2c"]);
  });

  test("plays on after signals that can't be true", () => {
    const deal = lastOfFour("Ad 2c 5c", "2s Ks 4s");
    const lies = ["ace", "three", "re", "cavallo", "fante", "carichi", "low-trump", "no-trumps"];
    const signals = lies.map((signal) => ({ seat: 1, signal }));
    expect(["Ad", "2c", "5c"]).toEqual(expect.arrayContaining(choices(deal, signals)));
  });
});
