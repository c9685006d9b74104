/** Tricks and draws: the whole of most variants, and the card play of the rest. */
import { type Card, suitOf } from "./cards.ts";
import type { Deal, Fault, Procedure } from "./state.ts";
import { pointsOfSide, type Seat, seatAfter, seatsOf } from "./table.ts";
import { variantOf } from "./variant.ts";

export const handOf = (deal: Deal, seat: Seat): readonly Card[] => deal.hands[seat] ?? [];

export function turnFault({ turn }: Deal, seat: Seat): Fault | null {
  if (turn === null) return { reason: "deal-over" };
  return turn === seat ? null : { reason: "not-your-turn", turn };
}

function playCard(deal: Deal, seat: Seat, card: Card): Deal {
  const { players } = deal.rules;
  const { trickSize, winningPlay, pointsIn } = variantOf(deal.rules);
  const hands = deal.hands.map((hand, holder) => (holder === seat ? hand.filter((held) => held !== card) : hand));
  const trick = [...deal.trick, { seat, card }];
  if (trick.length < trickSize) return { ...deal, hands, trick, turn: seatAfter(seat, players) };

  const winner = winningPlay(trick, deal.trump).seat;
  const cards = trick.map((play) => play.card);
  const drawn = deal.stock.slice(0, trickSize);
  const refilled = hands.map((hand, holder) =>
    hand.concat(drawn.filter((_, step) => seatAfter(winner, players, step) === holder)),
  );
  const isOver = refilled.every((hand) => hand.length === 0);
  return {
    ...deal,
    phase: isOver ? "over" : "play",
    turn: isOver ? null : winner,
    hands: refilled,
    stock: deal.stock.slice(trickSize),
    trick: [],
    tricks: [...deal.tricks, { leader: seatAfter(seat, players), cards, winner }],
    points: deal.points.map((points, taker) => (taker === winner ? points + pointsIn(cards) : points)),
  };
}

export const cardPlay: Procedure = {
  open(dealt) {
    const faceUp = dealt.stock.at(-1) ?? null;
    return { ...dealt, faceUp, trump: faceUp && suitOf(faceUp) };
  },

  legal: (deal, seat) => handOf(deal, seat).map((card) => ({ type: "play", card })),

  fault(deal, seat, move) {
    const outOfTurn = turnFault(deal, seat);
    if (outOfTurn || move.type !== "play") return outOfTurn ?? { reason: "no-auction" };
    return handOf(deal, seat).includes(move.card) ? null : { reason: "not-in-hand", seat, card: move.card };
  },

  apply: (deal, seat, move) => (move.type === "play" ? playCard(deal, seat, move.card) : deal),

  outcome({ rules, points }) {
    const sides = variantOf(rules).sidesOf();
    const most = Math.max(...sides.map((side) => pointsOfSide(points, side)));
    const [leaders = [], level] = sides.filter((side) => pointsOfSide(points, side) === most);
    const winners = level ? [] : leaders;
    return { winners, scores: seatsOf(rules.players).map((seat) => Number(winners.includes(seat))), scored: true };
  },

  reveals({ rules, hands, stock }, viewer) {
    if (rules.openHands) return { open: hands, top: stock[0] ?? null };
    if (!rules.partnersShowHands || stock.length > 0 || viewer === null) return {};
    const side = variantOf(rules).sideOf(viewer);
    return { open: hands.map((hand, seat) => (side.includes(seat) ? hand : null)) };
  },
};
