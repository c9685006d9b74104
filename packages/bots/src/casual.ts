import { speak } from "./auction.ts";
import { cardOf } from "./codes.ts";
import { type Insight, instinct } from "./instinct.ts";
import { believed, imagine } from "./outlook.ts";
import { outlookOf, type Policy } from "./policy.ts";
import { Position } from "./position.ts";
import { partnerOdds } from "./sides.ts";

/**
 * Plays a sound game one trick at a time: it counts cards, loads a partner's trick and heeds signals.
 * @example casual(view, Math.random) // { type: "play", card: "4s" }
 */
export const casual: Policy = (view, random) => {
  const outlook = outlookOf(view);
  const { sight } = outlook;
  if (sight.phase !== "play") return speak(sight.hand ?? [], view.legal, 2);
  const known = believed(outlook, random);
  const insight: Insight = {
    sees: (_, holder, code) => known.hands[holder]?.includes(cardOf(code)) ?? false,
    partnerOdds: partnerOdds(sight),
  };
  return { type: "play", card: cardOf(instinct(Position.of(imagine(outlook, known, random)), insight)) };
};
