/** Chiamata: bidding and calling by the worth of the hand. */
import {
  type Card,
  LOWEST_BID,
  type Move,
  multiplierOf,
  rankOf,
  suitOf,
  type Variant,
  variantOf,
} from "@briscola/rules";
import type { Observation } from "../knowledge/observation.ts";

/** What the caller's side takes with no trumps to bidOrCall of, with a partner and alone. */
const WITH_PARTNER = 28;
const ALONE = 8;

/** The points that the caller's side can expect with this hand, calling this card. Fitted to games between bots. */
function expectedPoints({ pointsOf, strengthOf }: Variant, hand: readonly Card[], called: Card): number {
  const worth = (card: Card): number =>
    suitOf(card) === suitOf(called) ? 3.2 + 0.15 * strengthOf(card) + 1.4 * pointsOf(card) : 0.13 * pointsOf(card);
  return hand.reduce((sum, card) => sum + worth(card), hand.includes(called) ? ALONE : WITH_PARTNER + worth(called));
}

/** How widely the points taken scatter round those expected. */
const SCATTER = 20;
/** The share of the best bid's promise that is given up to shorten the auction with a higher one. */
const HASTE = 0.1;

/**
 * Calls the most promising card, or makes a bid that is likelier kept than not, or passes.
 * @param legal the bids and the pass, or the calls, that are open to the seat
 * @param optimism points added to what the hand is worth
 */
export function bidOrCall({ rules, sight }: Observation, legal: readonly Move[], optimism: number): Move {
  const variant = variantOf(rules);
  const calls = variant.pack.map((card) => ({
    card,
    worth: expectedPoints(variant, sight.hand ?? [], card) + optimism,
  }));
  calls.sort((a, b) => b.worth - a.worth);
  const call = calls.find(({ card }) => legal.some((move) => move.type === "call" && move.card === card));
  if (call) return { type: "call", card: call.card };

  const bids = legal.flatMap((move) => {
    if (move.type !== "bid") return [];
    const { rank, points } = move;
    const target = points ?? LOWEST_BID;
    const worth = calls.find(({ card }) => !rank || rankOf(card) === rank)?.worth ?? 0;
    const promise = Math.tanh((worth - target) / SCATTER) * (rules.multipliers ? multiplierOf(target) : 1);
    return [{ bid: { type: move.type, ...(rank && { rank }), ...(points && { points }) }, promise }];
  });
  const most = Math.max(...bids.map(({ promise }) => promise));
  if (most <= 0) return { type: "pass" };
  const enough = most * (1 - (rules.auction === "points" ? HASTE : 0));
  return bids.findLast(({ promise }) => promise >= enough)?.bid ?? { type: "pass" };
}
