import { expect, test } from "vitest";
import { Position } from "../position/position.ts";
import { seededRandom } from "../random.ts";
import { shuffledDeal } from "../testing.ts";
import { openChance } from "./open.ts";

test("with open hands, the two players' chances add up to one, and are even at the deal on average", () => {
  const random = seededRandom(1);
  const deals = Array.from({ length: 200 }, () => Position.of(shuffledDeal({ players: 2, openHands: true }, random)));
  for (const deal of deals) expect(openChance(deal, 0) + openChance(deal, 1)).toBeCloseTo(1, 9);
  expect(deals.reduce((sum, deal) => sum + openChance(deal, 0), 0) / deals.length).toBeCloseTo(0.5, 1);
});
