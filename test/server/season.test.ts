import { expect, test } from "vitest";
import { playSeason } from "../support/season.ts";

test("over a season the ratings put the three levels of bot in order", async () => {
  const { beginner, casual, expert } = await playSeason({ players: 2, eachLevel: 2, games: 100, seed: 1 });
  expect(beginner.at(-1)).toBeLessThan(casual[0]);
  expect(casual.at(-1)).toBeLessThan(expert[0]);
});
