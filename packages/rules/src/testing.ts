import { applyMove, faultOf, layOut, startDeal, variantOf } from "./index.ts";

export const cards = (text) => text.split(" ");

/** A deal from an unshuffled pack, in which seat 0 speaks or leads first. */
export const orderedDeal = (rules) => startDeal(rules, layOut(variantOf(rules).pack, rules, rules.players - 1));

/** Makes each move for the seat whose turn it is. */
export const after = (start, ...moves) =>
  moves.reduce((deal, move) => {
    const fault = faultOf(deal, deal.turn, move);
    if (fault) throw new Error(`${JSON.stringify(move)}: ${fault.reason}`);
    return applyMove(deal, deal.turn, move);
  }, start);

export const play = (card) => ({ type: "play", card });
export const call = (card) => ({ type: "call", card });
export const bid = (rank, points) => ({ type: "bid", ...(rank && { rank }), ...(points && { points }) });
export const pass = { type: "pass" };

/** The deal as it would be had the seats taken these points. */
export const endedWith = (deal, points) => ({ ...deal, phase: "over", turn: null, points });
