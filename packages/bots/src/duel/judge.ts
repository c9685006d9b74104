/** Judges cards between two players: by the network, then by search, and in the last three tricks exactly. */
import { cardOf, codeOf } from "../codes.ts";
import { anyPosition } from "../imagine.ts";
import { Insight } from "../insight.ts";
import { instinct } from "../instinct.ts";
import { bestFirst, type Judgement } from "../judgement.ts";
import { type Outlook, whereabouts } from "../outlook.ts";
import type { Random } from "../random.ts";
import { perfectMargin } from "./endgame.ts";
import { lookAhead } from "./lookahead.ts";
import { chanceOf, type Network } from "./network.ts";
import { readHand } from "./reading.ts";

export const J = { stock: 4 };
/** About how far the network's gap between two cards is from the truth. */
const NETWORK_ERROR = 0.015;
const TIE_BREAK = 1e-6;

/** Judges each card of the hand, the best first. */
export function judgeDuel(network: Network, outlook: Outlook, random: Random): Judgement[] {
  const known = whereabouts(outlook);
  const now = anyPosition(outlook, known);
  const judged = (merits: readonly number[], error: number): Judgement[] =>
    bestFirst(
      now.hand.map((code, slot) => {
        const merit = merits[slot] ?? 0;
        return { card: cardOf(code), chance: Math.max(0, Math.min(1, Math.round(1000 * merit) / 1000)), merit, error };
      }),
    );

  if (now.stock.length === 0) {
    const margins = now.hand.map((code) => perfectMargin(now.after(code), now.turn));
    return judged(
      margins.map((margin) => (1 + Math.sign(margin)) / 2 + TIE_BREAK * margin),
      0,
    );
  }
  const logOdds = network.appraise(now);
  if (now.stock.length <= J.stock && logOdds.some(Number.isFinite)) {
    const unseen = known.unseen.map(codeOf);
    return judged(lookAhead(network, now, unseen, readHand(network, outlook, now, unseen)), NETWORK_ERROR);
  }
  // The network has nothing to say of a deal that is already won or lost.
  const favourite = instinct(now, Insight.of(outlook, known), random, 0);
  return judged(
    logOdds.map((value, slot) => chanceOf(value) + (now.hand[slot] === favourite ? TIE_BREAK : 0)),
    NETWORK_ERROR,
  );
}
