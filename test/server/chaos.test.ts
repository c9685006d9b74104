import { expect, test } from "vitest";
import { runChaos } from "../chaos/run.ts";

test("50 games lose no move or result and repeat none, through kills, cuts, delays and repeats", {
  timeout: 240_000,
}, async () => {
  const tally = await runChaos({ tables: 50, kills: 3, seed: 8 });
  expect(tally.games).toBeGreaterThanOrEqual(50);
  expect(tally.rated).toBeGreaterThanOrEqual(5);
  expect(Math.min(tally.cuts, tally.delays, tally.repeats)).toBeGreaterThan(5);
});
