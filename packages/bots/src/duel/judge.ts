/** Judges cards between two players. The fewer cards are hidden, the less is left to the network and the more to search. */
import type { Card } from "@briscola/rules";
import { anyPosition } from "../imagine.ts";
import { Insight } from "../insight.ts";
import { instinct } from "../instinct.ts";
import { bestFirst, type Judgement } from "../judgement.ts";
import { type Outlook, whereabouts } from "../outlook.ts";
import type { Random } from "../random.ts";
import { meritOf, POINT, perfectMargin } from "./endgame.ts";
import { lookAhead } from "./lookahead.ts";
import { chanceOf, type Network } from "./network.ts";
import { readHand } from "./reading.ts";
import { type Estimate, rollOutEach } from "./rollouts.ts";

/** From a stock of this size on, sampled deals are played out. */
const SAMPLED_STOCK = 8;
/** From a stock of this size on, every deal is searched. */
const SEARCHED_STOCK = 4;
/** About how far a gap between two cards is from the truth, where it rests on the network. */
const NETWORK_ERROR = 0.015;

/** By card of the hand. */
function estimates(network: Network, outlook: Outlook, random: Random, effort: number): Estimate[] {
  const known = whereabouts(outlook);
  const now = anyPosition(outlook, known);
  const stock = now.stock.length;
  if (stock === 0)
    return now.hand.map((code) => ({ merit: meritOf(perfectMargin(now.after(code), now.turn)), error: 0 }));

  const logOdds = network.appraise(now);
  if (stock <= SAMPLED_STOCK && logOdds.some(Number.isFinite)) {
    const reading = readHand(network, outlook, now);
    if (stock > SEARCHED_STOCK) return rollOutEach(network, reading, random, effort);
    return lookAhead(network, reading).map((merit) => ({ merit }));
  }
  // The network has nothing to say of a deal that is already won or lost.
  const favourite = instinct(now, Insight.of(outlook, known), random, 0);
  return logOdds.map((value, slot) => ({ merit: chanceOf(value) + (now.hand[slot] === favourite ? POINT : 0) }));
}

/** Judges each card of the hand, the best first. */
export function judgeDuel(network: Network, outlook: Outlook, random: Random, effort: number): Judgement[] {
  const hand = outlook.sight.hand ?? [];
  return bestFirst(
    estimates(network, outlook, random, effort).map(({ merit, error = NETWORK_ERROR }, slot) => ({
      card: hand[slot] as Card,
      chance: Math.max(0, Math.min(1, Math.round(1000 * merit) / 1000)),
      merit,
      error,
    })),
  );
}
