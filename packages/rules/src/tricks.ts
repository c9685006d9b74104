/** The trick-taking core that every variant shares. */
import { type Card, pointsIn, type Suit, strengthOf, suitOf } from "./cards.ts";
import type { Deal, Fault, Move, Play, Trick } from "./state.ts";
import { type Seat, seatAfter } from "./table.ts";

/** @example beats("2d", "As", "d") // true: any trump beats any plain card */
export const beats = (card: Card, best: Card, trump: Suit | null): boolean =>
  suitOf(card) === suitOf(best) ? strengthOf(card) > strengthOf(best) : suitOf(card) === trump;

/** The play that takes the trick as it stands. The trick must hold a card. */
export const winningPlay = (trick: readonly Play[], trump: Suit | null): Play =>
  trick.reduce((best, play) => (beats(play.card, best.card, trump) ? play : best));

/** Who played each card of a finished trick. */
export const playsOf = ({ leader, cards }: Trick): Play[] =>
  cards.map((card, index) => ({ seat: seatAfter(leader, cards.length, index), card }));

export const handOf = (deal: Deal, seat: Seat): readonly Card[] => deal.hands[seat] ?? [];

export const legalPlays = (deal: Deal, seat: Seat): Move[] =>
  handOf(deal, seat).map((card) => ({ type: "play", card }));

export function turnFault({ turn }: Deal, seat: Seat): Fault | null {
  if (turn === null) return { reason: "deal-over" };
  return turn === seat ? null : { reason: "not-your-turn", turn };
}

export const cardFault = (deal: Deal, seat: Seat, card: Card): Fault | null =>
  handOf(deal, seat).includes(card) ? null : { reason: "not-in-hand", seat, card };

export function playCard(deal: Deal, seat: Seat, card: Card): Deal {
  const { players } = deal.rules;
  const hands = deal.hands.map((hand, holder) => (holder === seat ? hand.filter((held) => held !== card) : hand));
  const trick = [...deal.trick, { seat, card }];
  if (trick.length < players) return { ...deal, hands, trick, turn: seatAfter(seat, players) };

  const winner = winningPlay(trick, deal.trump).seat;
  const cards = trick.map((play) => play.card);
  const refilled = hands.map((hand, holder) => {
    const drawn = deal.stock[(holder - winner + players) % players];
    return drawn ? [...hand, drawn] : hand;
  });
  const isOver = refilled.every((hand) => hand.length === 0);
  return {
    ...deal,
    phase: isOver ? "over" : "play",
    turn: isOver ? null : winner,
    hands: refilled,
    stock: deal.stock.slice(players),
    trick: [],
    tricks: [...deal.tricks, { leader: seatAfter(seat, players), cards, winner }],
    points: deal.points.map((points, taker) => (taker === winner ? points + pointsIn(cards) : points)),
  };
}

/** @example pointsOfSide([10, 20, 30, 60], [1, 3]) // 80 */
export const pointsOfSide = (points: readonly number[], side: readonly Seat[]): number =>
  side.reduce((sum, seat) => sum + (points[seat] ?? 0), 0);
