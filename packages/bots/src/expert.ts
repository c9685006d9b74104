/** The strongest level. Everything that needs the network's weights is reached through this module. */
import type { Card } from "@briscola/rules";
import { speak } from "./auction.ts";
import { judgeDuel } from "./duel/judge.ts";
import { openSearch } from "./duel/open.ts";
import { trainedNetwork } from "./duel/trained.ts";
import type { Judgement } from "./judgement.ts";
import type { Outlook } from "./outlook.ts";
import { playouts } from "./playouts.ts";
import { outlookOf, type Policy } from "./policy.ts";
import type { Random } from "./random.ts";
import { judgeBySampling } from "./sampling.ts";

/**
 * What each card in the hand of the seat to move is worth, the best first.
 * @param effort how many times the work of a move in play to spend, where more work helps
 * @example judge({ rules, seat, sight }, Math.random)[0] // { card: "4s", chance: 0.58, merit: 0.58, error: 0.015 }
 */
export function judge(outlook: Outlook, random: Random, effort = 1): Judgement[] {
  const { rules, sight } = outlook;
  if (rules.players > 2) return judgeBySampling(outlook, random, playouts(outlook, random, effort));
  if (rules.openHands && sight.stock > 0) return judgeBySampling(outlook, random, openSearch(outlook, effort));
  return judgeDuel(trainedNetwork(), outlook, random, effort);
}

/** Plays the card that `judge` ranks first. Its work is bounded by counts, never by time. */
export const expert: Policy = (view, random) => {
  const outlook = outlookOf(view);
  const { phase, hand } = outlook.sight;
  if (phase !== "play") return speak(outlook, view.legal, 0);
  return { type: "play", card: (hand?.length === 1 ? hand[0] : judge(outlook, random)[0]?.card) as Card };
};
