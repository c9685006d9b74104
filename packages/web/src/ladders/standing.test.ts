import { loadWords } from "@briscola/words/loading";
import { playerWords } from "@briscola/words/player";
import { expect, test } from "vitest";
import { isProvisional } from "../../../player/src/rating.ts";
import { ESTABLISHED } from "../player/pools.ts";
import { describeStanding } from "./standing.ts";

await loadWords("en");

const ladder = { players: [1700, 1600, 1600].map((rating, place) => ({ id: `p${place}`, rating })) };
const reader = (own, rest) => ({ id: "me", listed: true, ratings: { "briscola-2": own }, ...rest });

test.each([
  ["a stranger", undefined, "play 10 games"],
  ["someone unrated", reader(undefined), "play 10 games"],
  ["a newcomer", reader({ rating: 1520, games: 7, provisional: true }), "3 more games"],
  ["someone who ties", reader({ rating: 1600 }, { id: "p2" }), "number 2,"],
  ["someone further down", reader({ rating: 1400 }), "not yet among the best"],
  ["someone who stays out", reader({ rating: 1800 }, { listed: false }), "not to be shown"],
])("%s is told where they stand", (_, me, text) => {
  expect(describeStanding(me, "briscola-2", ladder, playerWords.in("en").ladders)).toContain(text);
});

test("the site names the number of games that the server asks for", () => {
  expect([ESTABLISHED - 1, ESTABLISHED].map((games) => isProvisional({ games }))).toEqual([true, false]);
});
