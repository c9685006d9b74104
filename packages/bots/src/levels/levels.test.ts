import { LEVELS } from "@briscola/protocol";
import { expect, test } from "vitest";
import { seededRandom } from "../random.ts";
import { playThrough, shuffledDeal, TABLES, viewOf } from "../testing.ts";
import { loadBot } from "./load.ts";

const [beginner, casual, expert] = await Promise.all(LEVELS.map(loadBot));
const anyMove = (view, random) => view.legal[Math.floor(random() * view.legal.length)];

test.for(TABLES)("no level makes an illegal move, even beside someone who plays anything: %j", (rules) => {
  const random = seededRandom(1);
  const play = (policyAt) => playThrough(shuffledDeal(rules, random), policyAt, random).at(-1).phase;
  for (let deal = 0; deal < 12; deal++) {
    expect(play((seat) => [beginner, casual, anyMove][(seat + deal) % 3])).toBe("over");
  }
  for (const side of [0, 1]) expect(play((seat) => (seat % 2 === side ? expert : anyMove))).toBe("over");
});

test.for(LEVELS)("%s says so when it is asked out of turn", async (level) => {
  const deal = shuffledDeal({ players: 2 }, seededRandom(1));
  const policy = await loadBot(level);
  expect(() => policy(viewOf(deal, 1 - deal.turn), Math.random)).toThrow("only move on its own turn");
});
