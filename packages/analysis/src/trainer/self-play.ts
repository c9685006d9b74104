/** Temporal-difference learning of the chance of winning, from deals that the network plays against itself. */
import { type Random, shuffle } from "@briscola/bots";
import { type Code, chanceOf, HALF, opening, perfectMargin } from "@briscola/bots/training";
import { PACK } from "@briscola/rules";
import type { Appraisal, Learner } from "./learner.ts";

/** How much of a later surprise is blamed on an earlier move: the λ of TD(λ). */
const HINDSIGHT = 0.4;
/** The share of cards played at random, and the noise on the log odds of the rest. */
const EXPLORATION = 0.05;
const NOISE = 0.15;
/** The turns of a deal before the stock runs out. */
const TURNS = 34;

interface Turn {
  readonly appraisal: Appraisal;
  seat: number;
  slot: number;
  /** The chances after the card played, and after the best card. */
  played: number;
  best: number;
}

/** Room for the turns of one deal, to be used again and again. */
export const newTurns = (learner: Learner): Turn[] =>
  Array.from({ length: TURNS }, () => ({ appraisal: learner.newAppraisal(), seat: 0, slot: 0, played: 0, best: 0 }));

function choose(turn: Turn, random: Random): void {
  const { cards } = turn.appraisal;
  let best = -Infinity;
  let keenest = -Infinity;
  turn.slot = 0;
  for (let slot = 0; slot < cards.length; slot++) {
    const logOdds = cards[slot]?.logOdds ?? 0;
    const keenness = logOdds + NOISE * random();
    best = Math.max(best, logOdds);
    if (keenness > keenest) {
      keenest = keenness;
      turn.slot = slot;
    }
  }
  if (random() < EXPLORATION) turn.slot = Math.floor(random() * cards.length);
  turn.played = chanceOf(cards[turn.slot]?.logOdds ?? 0);
  turn.best = chanceOf(best);
}

/** Plays a deal until it is won or can be solved, and learns from each move. Returns the mean squared error. */
export function learnFromDeal(learner: Learner, turns: readonly Turn[], random: Random): number {
  const position = opening(shuffle([...PACK.keys()], random));
  const { points } = position;
  let count = 0;
  while (position.stock.length > 0 && Math.max(points[0] ?? 0, points[1] ?? 0) <= HALF) {
    const turn = turns[count++] as Turn;
    turn.seat = position.turn;
    learner.appraise(position, turn.appraisal);
    choose(turn, random);
    position.play(position.hand[turn.slot] as Code);
  }

  const margin = position.stock.length > 0 ? (points[0] ?? 0) - (points[1] ?? 0) : perfectMargin(position, 0);
  const targets = [(1 + Math.sign(margin)) / 2, (1 - Math.sign(margin)) / 2];
  let squares = 0;
  for (let index = count - 1; index >= 0; index--) {
    const { appraisal, seat, slot, played, best } = turns[index] as Turn;
    const excess = played - (targets[seat] ?? 0);
    if (played > 0 && played < 1) learner.correct(appraisal, slot, excess);
    // Building on the best card, not the one played, keeps exploration out of what is learnt.
    targets[seat] = best - HINDSIGHT * excess;
    squares += excess * excess;
  }
  return squares / count;
}
