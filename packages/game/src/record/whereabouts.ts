import { type Card, type Deal, variantOf } from "@briscola/rules";

/**
 * Where a card is, for someone who wrote a game down and gave it to the wrong seat.
 * @param stock as it was dealt
 * @example whereabouts("Ab", deal, stock) // "seat 0 does, and drew it after trick 4"
 */
export function whereabouts(card: Card, deal: Deal, stock: readonly Card[]): string {
  const { playsOf, trickSize } = variantOf(deal.rules);
  for (const [index, trick] of [...deal.tricks.map(playsOf), deal.trick].entries()) {
    const play = trick.find((played) => played.card === card);
    if (play) return `seat ${play.seat} played it in trick ${index + 1}`;
  }
  const holder = deal.hands.findIndex((hand) => hand.includes(card));
  if (!stock.includes(card))
    return holder < 0 ? "it is not in this table's pack" : `seat ${holder} does, and was dealt it`;

  const when = `after trick ${Math.floor(stock.indexOf(card) / trickSize) + 1}`;
  if (holder < 0) return `it is still in the stock, to be drawn ${when}`;
  const drawn = `seat ${holder} does, and drew it ${when}`;
  if (card !== deal.faceUp) return drawn;
  return `${drawn}. The trick's winner draws first, so the face-up card goes to whoever draws last`;
}
