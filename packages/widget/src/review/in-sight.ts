/** The part of a review that may be shown from the seat that is being watched. */
import type { CardReview, Review } from "@briscola/analysis";
import { stopAt, viewOf } from "../replay/timeline.ts";
import type { Watch } from "../replay/use-watch.ts";

const cardsOf = (review: Review | null, { stop }: Watch): readonly CardReview[] =>
  review?.deals.find(({ number }) => number === stop.state.shuffles)?.cards ?? [];

/** A judgement names the player's other cards, so their hand must have been in sight. */
const isInSight = ({ seq, seat }: CardReview, watch: Watch): boolean =>
  Boolean(viewOf(stopAt(watch.stops, seq), watch.seat).deal?.open?.[seat]);

/** Of the card that was just played. */
export const judgementAt = (review: Review | null, watch: Watch): CardReview | null =>
  cardsOf(review, watch).find((card) => card.seq === watch.stop.event.seq && isInSight(card, watch)) ?? null;

/** Of the deal that is on the table. */
export const mistakesIn = (review: Review | null, watch: Watch): CardReview[] =>
  cardsOf(review, watch).filter((card) => card.isMistake && isInSight(card, watch));

/** Whether every hand and both sides are known by now. The sides' chances and their luck draw on all of that. */
export const isAllKnown = ({ seat, view: { deal } }: Watch): boolean =>
  seat === null || (deal?.partner !== null && (deal?.phase === "over" || Boolean(deal?.open?.every(Boolean))));
