/** Plain Briscola, for 2, 3, 4 or 6: three cards each, a stock, and a face-up trump. */
import { suitOf } from "./cards.ts";
import { cardFault, legalPlays, playCard, turnFault } from "./play.ts";
import type { Variant } from "./state.ts";
import { seatsOf, sideOf } from "./table.ts";
import { pointsOfSide } from "./tricks.ts";

export const briscola: Variant = {
  handSize: 3,

  open(dealt) {
    const faceUp = dealt.stock.at(-1) ?? null;
    return { ...dealt, faceUp, trump: faceUp && suitOf(faceUp) };
  },

  legal: legalPlays,

  fault: (deal, seat, move) =>
    turnFault(deal, seat) ?? (move.type === "play" ? cardFault(deal, seat, move.card) : { reason: "no-auction" }),

  apply: (deal, seat, move) => (move.type === "play" ? playCard(deal, seat, move.card) : deal),

  outcome({ rules: { players }, points }) {
    const seats = seatsOf(players);
    const totals = seats.map((seat) => pointsOfSide(points, sideOf(seat, players)));
    const most = Math.max(...totals);
    const leaders = seats.filter((seat) => totals[seat] === most);
    const winners = leaders.length === sideOf(0, players).length ? leaders : [];
    return { winners, scores: seats.map((seat) => Number(winners.includes(seat))), scored: true };
  },

  reveals({ rules, hands, stock }, viewer) {
    if (rules.openHands) return { open: hands, top: stock[0] ?? null };
    if (!rules.partnersShowHands || stock.length > 0 || viewer === null) return {};
    const side = sideOf(viewer, rules.players);
    return { open: hands.map((hand, seat) => (side.includes(seat) ? hand : null)) };
  },
};
