import { LEVELS } from "@briscola/protocol";
import { expect, test } from "vitest";
import { seededRandom } from "../random.ts";
import { afterMoves, dealOf, playThrough, shuffledDeal, TABLES, viewOf } from "../testing.ts";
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

test.for([{ players: 4 }, { variant: "sevens", players: 2 }])(
  "every level keeps to the cards that the view lets it play: %j",
  (rules) => {
    const random = seededRandom(1);
    const states = playThrough(shuffledDeal(rules, random), () => anyMove, random).slice(0, -1);
    for (const view of states.map((deal) => viewOf(deal, deal.turn))) {
      const legal = view.legal.slice(-2);
      for (const policy of [beginner, casual, expert]) {
        expect(legal.map(({ card }) => card)).toContain(policy({ ...view, legal }, random).card);
      }
    }
  },
);

test.for([casual, expert])("a card that is worth ten only in this variant is worth a trump", (policy) => {
  const answer = (rules, hands) => policy(viewOf(afterMoves(dealOf(rules, hands), ["7s"]), 1), seededRandom(1)).card;
  expect(answer({ variant: "sevens", players: 2 }, ["7s 4b 5b 6b", "5d 2c 4c 5c"])).toBe("5d");
  expect(answer({ players: 2 }, ["7s 4b 5b", "5d 2c 4c"])).not.toBe("5d");
});

test.for(LEVELS)("%s says so when it is asked out of turn", async (level) => {
  const deal = shuffledDeal({ players: 2 }, seededRandom(1));
  const policy = await loadBot(level);
  expect(() => policy(viewOf(deal, 1 - deal.turn), Math.random)).toThrow("only move on its own turn");
});
