import { expect, test } from "vitest";
import { loadBot } from "./levels.ts";
import { seededRandom } from "./random.ts";
import { playThrough, shuffledDeal, TABLES } from "./testing.ts";

test.for(TABLES)("every level plays whole deals without an illegal move: %j", async (rules) => {
  const random = seededRandom(1);
  for (const level of ["beginner", "casual"] as const) {
    const policy = await loadBot(level);
    for (let deal = 0; deal < 20; deal++) {
      expect(playThrough(shuffledDeal(rules, random), () => policy, random).at(-1)?.phase).toBe("over");
    }
  }
});
