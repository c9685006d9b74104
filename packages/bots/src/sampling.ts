/** Judges cards by trying each of them in many deals that look the same from the player's seat. */
import { cardOf } from "./codes.ts";
import { anyPosition, imagination } from "./imagine.ts";
import { Insight } from "./insight.ts";
import { instinct } from "./instinct.ts";
import { bestFirst, errorOfGap, type Judgement, mean } from "./judgement.ts";
import type { Outlook } from "./outlook.ts";
import type { Position } from "./position.ts";
import type { Random } from "./random.ts";
import { believed } from "./signals.ts";

/** How a card fares in one imagined deal. */
export type Trial = Pick<Judgement, "chance" | "merit">;

export interface Method {
  readonly deals: number;
  /** What instinct's own choice is spotted, over the root of `deals`, so that noise alone doesn't overrule it. */
  readonly headStart: number;
  /** Given the position just after the card, which it may change. */
  tryOut(position: Position, insight: Insight): Trial;
}

/** A signal may fit several cards, so it is read afresh after this many deals. */
const DEALS_A_READING = 6;

function* imagined(outlook: Outlook, deals: number, random: Random): Generator<[Position, Insight]> {
  for (let left = deals; left > 0; ) {
    const known = believed(outlook, random);
    const imagine = imagination(outlook, known);
    const insight = Insight.of(outlook, known);
    const batch = outlook.signals?.length ? Math.min(left, DEALS_A_READING) : left;
    for (let count = 0; count < batch; count++) yield [imagine(random), insight];
    left -= batch;
  }
}

/** Judges each card of the hand, the best first. Every card is tried in the same deals. */
export function judgeBySampling(outlook: Outlook, random: Random, { deals, headStart, tryOut }: Method): Judgement[] {
  const known = believed(outlook, random);
  const now = anyPosition(outlook, known);
  const favourite = instinct(now, Insight.of(outlook, known), random, 0);
  const cards = now.hand.map((code) => ({
    code,
    chances: [] as number[],
    merit: code === favourite ? headStart / Math.sqrt(deals) : 0,
  }));
  for (const [position, insight] of imagined(outlook, deals, random)) {
    for (const card of cards) {
      const { chance, merit } = tryOut(position.after(card.code), insight);
      card.chances.push(chance);
      card.merit += merit / deals;
    }
  }

  const ranked = bestFirst(cards);
  return ranked.map(({ code, chances, merit }) => ({
    card: cardOf(code),
    chance: mean(chances),
    merit,
    error: errorOfGap(chances, ranked[0]?.chances ?? []),
  }));
}
