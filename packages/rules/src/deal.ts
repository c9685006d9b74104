/** One deal from the first card to the score, whichever game the table plays. */
import type { Card } from "./cards.ts";
import { handOf } from "./play.ts";
import type { CommonSight, Deal, DealRules, Fault, Layout, Move, Outcome, OwnSight, Sight } from "./state.ts";
import { type Players, type Seat, seatAfter, seatsOf } from "./table.ts";
import { variantOf } from "./variant.ts";
import { procedureOf } from "./variants/procedures.ts";

/**
 * Gives each seat a whole hand from the top of a shuffled pack. The rest is the stock.
 * @param table the rules, or a number of players for the usual game at that size
 * @example layOut(PACK, { players: 2 }, 1).hands // [["Ad", "2d", "3d"], ["4d", "5d", "6d"]]
 */
export function layOut(pack: readonly Card[], table: DealRules | Players, dealer: Seat): Layout {
  const rules = typeof table === "number" ? { players: table } : table;
  const { players } = rules;
  const size = variantOf(rules).handSize;
  const hands = seatsOf(players).map((seat) => pack.slice(seat * size, (seat + 1) * size));
  return { dealer, hands, stock: pack.slice(players * size) };
}

/** @example startDeal({ players: 2 }, layOut(PACK, { players: 2 }, 1)).turn // 0 */
export const startDeal = (rules: DealRules, { dealer, hands, stock }: Layout): Deal =>
  procedureOf(rules).open({
    rules,
    dealer,
    hands,
    stock,
    phase: "play",
    turn: seatAfter(dealer, rules.players),
    trump: null,
    faceUp: null,
    trick: [],
    tricks: [],
    points: hands.map(() => 0),
  });

/** Every move open to `seat`: none out of turn, and in an auction the lowest bid first and the pass last. */
export const legalMoves = (deal: Deal, seat: Seat | null): Move[] =>
  seat !== null && seat === deal.turn ? procedureOf(deal.rules).legal(deal, seat) : [];

/**
 * Why `seat` may not make `move`, or null if it may.
 * @example faultOf(deal, 1, { type: "play", card: "4d" }) // { reason: "not-your-turn", turn: 0 }
 */
export const faultOf = (deal: Deal, seat: Seat, move: Move): Fault | null =>
  procedureOf(deal.rules).fault(deal, seat, move);

/** The deal after a move that has no fault. The deal given is left as it was. */
export const applyMove = (deal: Deal, seat: Seat, move: Move): Deal => procedureOf(deal.rules).apply(deal, seat, move);

/** Who won and what it scores, or null while the deal is running. */
export const outcomeOf = (deal: Deal): Outcome | null =>
  deal.phase === "over" ? procedureOf(deal.rules).outcome(deal) : null;

/** What everyone sees of the deal. */
export const commonSightOf = (deal: Deal): CommonSight => ({
  phase: deal.phase,
  dealer: deal.dealer,
  turn: deal.turn,
  trump: deal.trump,
  faceUp: deal.faceUp,
  stock: deal.stock.length,
  held: deal.hands.map((hand) => hand.length),
  trick: deal.trick,
  tricks: deal.tricks,
  points: deal.points,
});

/** The rest of a sight, which may depend on who is looking. */
export const ownSightOf = (deal: Deal, viewer: Seat | null): OwnSight => ({
  hand: viewer === null ? null : handOf(deal, viewer),
  ...procedureOf(deal.rules).reveals(deal, viewer),
});

/** All that a seat, or with null a spectator, knows of the deal. */
export const sightOf = (deal: Deal, viewer: Seat | null): Sight =>
  Object.assign(commonSightOf(deal), ownSightOf(deal, viewer));
