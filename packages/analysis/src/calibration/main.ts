/** Prints how well the review's chances match what then happened. */
import { TABLE_SIZES } from "@briscola/rules";
import { progressOf } from "../progress.ts";
import { runScript } from "../script.ts";
import { calibrate } from "./tenths.ts";

const percent = (sum: number, count: number): string =>
  (count > 0 ? ((100 * sum) / count).toFixed(1) : "-").padStart(9);

await runScript({ players: 2, games: 2000, seed: 1 }, async ({ games, seed, ...options }) => {
  const players = TABLE_SIZES.find((size) => size === options.players);
  if (!players) throw new Error(`--players takes one of ${TABLE_SIZES.join(", ")}, not ${options.players}.`);
  const tenths = await calibrate({ players }, games, seed, progressOf(games, "games"));
  console.log(" chance  forecasts  forecast       won       gap");
  for (const [index, { count, forecast, won }] of tenths.entries()) {
    const figures = [forecast, won, won - forecast].map((sum) => percent(sum, count));
    console.log(`${10 * index}-${10 * index + 10}%`.padStart(7), String(count).padStart(10), ...figures);
  }
});
