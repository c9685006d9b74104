/** Chiamata: bidding and calling by the worth of the hand. */
import { type Card, LOWEST_BID, type Move, PACK, pointsOf, rankOf, strengthOf, suitOf } from "@briscola/rules";

/** The points that the caller's side can expect with this hand, calling this card. */
export function expectedPoints(hand: readonly Card[], called: Card): number {
  const trumpWorth = (card: Card): number => 4.5 + 0.3 * strengthOf(card) + 0.9 * pointsOf(card);
  const worth = (card: Card): number => (suitOf(card) === suitOf(called) ? trumpWorth(card) : 0.25 * pointsOf(card));
  return hand.reduce((sum, card) => sum + worth(card), hand.includes(called) ? 0 : 22 + trumpWorth(called));
}

const bestOf = (hand: readonly Card[], cards: readonly Card[]): Card =>
  cards.reduce((best, card) => (expectedPoints(hand, card) > expectedPoints(hand, best) ? card : best));

/**
 * Calls the most promising card, or makes the lowest bid that the hand can keep with `caution` points to spare.
 * @param legal the bids and the pass, or the calls, that are open to the seat
 */
export function speak(hand: readonly Card[], legal: readonly Move[], caution: number): Move {
  const calls = legal.flatMap((move) => (move.type === "call" ? [move.card] : []));
  if (calls.length > 0) return { type: "call", card: bestOf(hand, calls) };
  for (const move of legal) {
    if (move.type !== "bid") continue;
    const { rank, points } = move;
    const callable = PACK.filter((card) => !rank || rankOf(card) === rank);
    if (expectedPoints(hand, bestOf(hand, callable)) < (points ?? LOWEST_BID) + caution) continue;
    return { type: "bid", ...(rank && { rank }), ...(points && { points }) };
  }
  return { type: "pass" };
}
