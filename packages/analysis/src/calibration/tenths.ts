import { loadBot, seededRandom } from "@briscola/bots";
import type { Rules } from "@briscola/protocol";
import type { Deal } from "@briscola/rules";
import { playGame, seedsFor } from "../play.ts";
import { chancesOf, EFFORT } from "../review/sides.ts";

/** The chances that fell in one tenth of the scale: how many, their sum, and the sum of those sides' results. */
export interface Tenth {
  count: number;
  forecast: number;
  won: number;
}

/** Sets the review's chances at every moment of games between experts against how those games ended. */
export async function calibrate(
  rules: Rules,
  games: number,
  seed: number,
  onProgress: (games: number) => void,
): Promise<Tenth[]> {
  const expert = await loadBot("expert");
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, forecast: 0, won: 0 }));
  for (const [index, seeds] of seedsFor(games, seed).entries()) {
    const deals = await playGame(rules, seeds, () => expert);
    const random = seededRandom(index);
    const results = chancesOf(deals.pop() as Deal, random, EFFORT);
    for (const deal of deals.filter(({ trump }) => trump)) {
      for (const [side, chance] of chancesOf(deal, random, EFFORT).entries()) {
        const tenth = tenths[Math.min(9, Math.floor(10 * chance))] as Tenth;
        tenth.count++;
        tenth.forecast += chance;
        tenth.won += results[side] ?? 0;
      }
    }
    onProgress(index + 1);
  }
  return tenths;
}
