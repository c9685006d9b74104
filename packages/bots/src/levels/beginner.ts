import { beats, type Card, pointsOf, sideOf, strengthOf, suitOf, winningPlay } from "@briscola/rules";
import type { Observation } from "../knowledge/observation.ts";
import { pick } from "../random.ts";
import { bidOrCall } from "./auction.ts";
import { observe, type Policy } from "./policy.ts";

/** How often the beginner plays any small card without looking at the trick. */
const ABSENT_MINDED = 0.35;

function greedyCard({ rules, seat, sight: { hand, trick, trump } }: Observation): Card | undefined {
  const cheapestFirst = [...(hand ?? [])].sort((a, b) => strengthOf(a) - strengthOf(b));
  if (trick.length === 0) return cheapestFirst[0];
  const best = winningPlay(trick, trump);
  if (sideOf(seat, rules.players).includes(best.seat)) return cheapestFirst.findLast((card) => suitOf(card) !== trump);
  return cheapestFirst.find((card) => beats(card, best.card, trump)) ?? cheapestFirst[0];
}

/**
 * Plays like someone who has just learnt the game: grabs every trick it can, wastes its trumps, and counts nothing.
 * @example beginner(view, Math.random) // { type: "play", card: "2d" }
 */
export const beginner: Policy = (view, random) => {
  const observation = observe(view);
  const hand = observation.sight.hand ?? [];
  if (observation.sight.phase !== "play") return bidOrCall(observation, view.legal, 12 * random() - 4);
  const small = hand.filter((card) => pointsOf(card) < 10);
  const anyCard = pick(small.length > 0 ? small : hand, random);
  return { type: "play", card: random() < ABSENT_MINDED ? anyCard : (greedyCard(observation) ?? anyCard) };
};
