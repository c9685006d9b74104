/** One deal from the first card to the score, whichever game the table plays. */
import { briscola } from "./briscola.ts";
import type { Card } from "./cards.ts";
import { chiamata } from "./chiamata.ts";
import { handOf } from "./play.ts";
import type { CommonSight, Deal, Fault, Layout, Move, Outcome, OwnSight, Sight, Variant } from "./state.ts";
import { type DealRules, type Players, type Seat, seatAfter, seatsOf } from "./table.ts";

const variantFor = (players: Players): Variant => (players === 5 ? chiamata : briscola);

export const handSizeFor = (players: Players): number => variantFor(players).handSize;

/**
 * Gives each seat a whole hand from the top of a shuffled pack. The rest is the stock.
 * @example layOut(packFor(2), 2, 1).hands // [["Ad", "2d", "3d"], ["4d", "5d", "6d"]]
 */
export function layOut(pack: readonly Card[], players: Players, dealer: Seat): Layout {
  const size = handSizeFor(players);
  const hands = seatsOf(players).map((seat) => pack.slice(seat * size, (seat + 1) * size));
  return { dealer, hands, stock: pack.slice(players * size) };
}

/** @example startDeal({ players: 2 }, layOut(packFor(2), 2, 1)).turn // 0 */
export const startDeal = (rules: DealRules, { dealer, hands, stock }: Layout): Deal =>
  variantFor(rules.players).open({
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
  seat !== null && seat === deal.turn ? variantFor(deal.rules.players).legal(deal, seat) : [];

/**
 * Why `seat` may not make `move`, or null if it may.
 * @example faultOf(deal, 1, { type: "play", card: "4d" }) // { reason: "not-your-turn", turn: 0 }
 */
export const faultOf = (deal: Deal, seat: Seat, move: Move): Fault | null =>
  variantFor(deal.rules.players).fault(deal, seat, move);

/** The deal after a move that has no fault. The deal given is left as it was. */
export const applyMove = (deal: Deal, seat: Seat, move: Move): Deal =>
  variantFor(deal.rules.players).apply(deal, seat, move);

/** Who won and what it scores, or null while the deal is running. */
export const outcomeOf = (deal: Deal): Outcome | null =>
  deal.phase === "over" ? variantFor(deal.rules.players).outcome(deal) : null;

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
  ...variantFor(deal.rules.players).reveals(deal, viewer),
});

/** All that a seat, or with null a spectator, knows of the deal. */
export const sightOf = (deal: Deal, viewer: Seat | null): Sight =>
  Object.assign(commonSightOf(deal), ownSightOf(deal, viewer));
