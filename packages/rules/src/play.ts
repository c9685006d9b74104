/** Playing a card, as every variant does it. */
import { type Card, pointsIn } from "./cards.ts";
import type { Deal, Fault, Move } from "./state.ts";
import { type Seat, seatAfter } from "./table.ts";
import { winningPlay } from "./tricks.ts";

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
