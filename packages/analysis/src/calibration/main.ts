/** Checks the review's chances against what then happened, in games between experts. */
import { loadBot, seededRandom, shuffle } from "@briscola/bots";
import { type Deal, TABLE_SIZES } from "@briscola/rules";
import { numberOptions } from "../options.ts";
import { playGame, seedsFor } from "../play.ts";
import { progressOf } from "../progress.ts";
import { chancesOf } from "../review/sides.ts";

const options = numberOptions({ players: 2, games: 2000, seed: 1 });
const players = TABLE_SIZES.find((size) => size === options.players);
if (!players) {
  console.error(`--players takes ${TABLE_SIZES.join(", ")}, not ${options.players}.`);
  process.exit(2);
}

/** The moments of one game say much the same, so a few of each are enough. */
const MOMENTS = 4;

const expert = await loadBot("expert");
const show = progressOf(options.games, "games");
const tenths = Array.from({ length: 10 }, () => ({ count: 0, forecast: 0, won: 0 }));
for (const [index, seeds] of seedsFor(options.games, options.seed).entries()) {
  const deals = await playGame({ players }, seeds, () => expert);
  const random = seededRandom(index);
  const results = chancesOf(deals.pop() as Deal, random);
  const moments = shuffle(
    deals.filter(({ trump }) => trump),
    random,
  );
  for (const deal of moments.slice(0, MOMENTS)) {
    for (const [side, chance] of chancesOf(deal, random).entries()) {
      const tenth = tenths[Math.min(9, Math.floor(10 * chance))] as (typeof tenths)[number];
      tenth.count++;
      tenth.forecast += chance;
      tenth.won += results[side] ?? 0;
    }
  }
  show(index + 1);
}

const percent = (sum: number, count: number): string =>
  (count > 0 ? ((100 * sum) / count).toFixed(1) : "-").padStart(9);
console.log(" chance  forecasts  forecast       won       gap");
for (const [index, { count, forecast, won }] of tenths.entries()) {
  const figures = [forecast, won, won - forecast].map((sum) => percent(sum, count));
  console.log(`${10 * index}-${10 * index + 10}%`.padStart(7), String(count).padStart(10), ...figures);
}
