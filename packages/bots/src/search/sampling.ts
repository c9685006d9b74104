/** Judges cards by trying each of them in many deals that look the same from the player's seat. */

import { Beliefs } from "../knowledge/beliefs.ts";
import type { Observation } from "../knowledge/observation.ts";
import { anyPosition, positionSampler } from "../knowledge/possible-deals.ts";
import { believed } from "../knowledge/signals.ts";
import type { Position } from "../position/position.ts";
import type { Random } from "../random.ts";
import { instinct } from "./instinct.ts";
import { bestFirst, errorOfGap, type Judgement, mean } from "./judgement.ts";

/** How a card fares in one imagined deal. */
export type Trial = Pick<Judgement, "chance" | "merit">;

export interface SamplingPlan {
  readonly deals: number;
  /** What instinct's own choice is spotted, over the root of `deals`, so that noise alone doesn't overrule it. */
  readonly headStart: number;
  /** Given the position just after the card, which it may change. */
  tryOut(position: Position, beliefs: Beliefs): Trial;
}

/** A signal may fit several cards, so it is read afresh after this many deals. */
const DEALS_A_READING = 6;

function* imagined(observation: Observation, deals: number, random: Random): Generator<[Position, Beliefs]> {
  for (let left = deals; left > 0; ) {
    const known = believed(observation, random);
    const sample = positionSampler(observation, known);
    const beliefs = Beliefs.of(observation, known);
    const batch = observation.signals?.length ? Math.min(left, DEALS_A_READING) : left;
    for (let count = 0; count < batch; count++) yield [sample(random), beliefs];
    left -= batch;
  }
}

/** Judges each playable card, the best first. Every card is tried in the same deals. */
export function judgeBySampling(
  observation: Observation,
  random: Random,
  { deals, headStart, tryOut }: SamplingPlan,
): Judgement[] {
  const known = believed(observation, random);
  const now = anyPosition(observation, known);
  const { pack } = now.terms;
  const playable = pack.codesOf(observation.playable);
  const favourite = instinct(now, Beliefs.of(observation, known), random, 0, playable);
  const cards = playable.map((code) => ({
    code,
    chances: [] as number[],
    merit: code === favourite ? headStart / Math.sqrt(deals) : 0,
  }));
  for (const [position, beliefs] of imagined(observation, deals, random)) {
    for (const card of cards) {
      const { chance, merit } = tryOut(position.after(card.code), beliefs);
      card.chances.push(chance);
      card.merit += merit / deals;
    }
  }

  const ranked = bestFirst(cards);
  return ranked.map(({ code, chances, merit }) => ({
    card: pack.cardOf(code),
    chance: mean(chances),
    merit,
    error: errorOfGap(chances, ranked[0]?.chances ?? []),
  }));
}
