import { PACK } from "@briscola/rules";
import { expect, test } from "vitest";
import { hashChain, secretOf, shuffle } from "./shuffle.ts";

const ZEROS = "0".repeat(64);

test("gives the published check values", () => {
  expect(secretOf(ZEROS, 0)).toMatch(/^1115c4445b6e885f/);
  expect(secretOf(ZEROS, 1)).toMatch(/^3e00e9b27dc73060/);
  const { dealer, hands, stock } = shuffle(secretOf(ZEROS, 1), ["abc", ""], 2, null);
  expect(dealer).toBe(0);
  expect(hands).toEqual([
    ["2s", "3s", "3c"],
    ["5c", "7b", "2c"],
  ]);
  expect([...stock.slice(0, 3), ...stock.slice(-2)]).toEqual(["Qd", "4d", "2d", "5b", "5s"]);
});

test("the secrets that are kept are those of the whole chain, however many games there are", () => {
  const seeds = Array.from({ length: 600 }, (_, index) => `${index}`.padStart(64, "0"));
  for (let deal = 0; deal <= 200; deal++) expect(secretOf(ZEROS, deal)).toBe(hashChain(ZEROS, 200 - deal));
  const secrets = seeds.map((seed) => secretOf(seed, 1));
  expect(new Set(secrets).size).toBe(seeds.length);
  for (const index of [0, 499, 500, 599]) expect(secretOf(seeds[index], 1)).toBe(hashChain(seeds[index], 199));
});

test("puts every card in every position equally often", () => {
  const shuffles = 8000;
  const counts = new Array(40 * 40).fill(0);
  for (let index = 0; index < shuffles; index++) {
    const { hands, stock } = shuffle(ZEROS, [`${index}`, ""], 2, null);
    for (const [position, card] of [...hands.flat(), ...stock].entries()) counts[40 * position + PACK.indexOf(card)]++;
  }
  const expected = shuffles / 40;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // A uniform shuffle gives 1560 on average, with a deviation of 57.
  expect(Math.abs(chiSquared - 1560)).toBeLessThan(4 * 57);
});
