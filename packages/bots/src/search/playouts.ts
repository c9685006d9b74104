/** A card is tried by letting everyone play on by instinct. */

import { variantOf } from "@briscola/rules";
import type { Observation } from "../knowledge/observation.ts";
import { shareOf } from "../position/result.ts";
import type { Random } from "../random.ts";
import { evaluate } from "./evaluate.ts";
import { instinct } from "./instinct.ts";
import type { SamplingPlan } from "./sampling.ts";

/** About how many cards instinct weighs for one move. */
const WORK = 25_000;
/** Near the end few cards are weighed, and imagining the deals is most of the work. */
const MOST_HANDS = 1250;
/** While the stock lasts longer than this many tricks, the rest is estimated: playing it out only adds noise. */
const HORIZON = 3;
const NOISE = 1;

/** @param effort a multiple of the usual work */
export function playouts({ seat, rules, sight }: Observation, random: Random, effort: number): SamplingPlan {
  const { trickSize, hasAuction } = variantOf(rules);
  const cardsLeft = sight.held.reduce((sum, held) => sum + held, sight.stock);
  const plays = sight.stock > HORIZON * trickSize ? HORIZON * trickSize - sight.trick.length : cardsLeft;
  const choices = sight.held[seat] ?? 1;
  // Without a stock to refill them, hands are half their present size on average.
  const weighed = choices * plays * (hasAuction ? choices / 2 : choices);
  return {
    deals: Math.ceil(effort * Math.min(MOST_HANDS / rules.players, WORK / weighed)),
    headStart: 0.15,
    tryOut(position, beliefs) {
      for (let played = 1; played < plays; played++) position.play(instinct(position, beliefs, random, NOISE));
      const merit = evaluate(position, seat);
      return { chance: position.isOver ? shareOf(position, seat) : merit, merit };
    },
  };
}
