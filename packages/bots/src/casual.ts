import { speak } from "./auction.ts";
import { cardOf } from "./codes.ts";
import { anyPosition } from "./imagine.ts";
import { Insight } from "./insight.ts";
import { instinct } from "./instinct.ts";
import { outlookOf, type Policy } from "./policy.ts";
import { believed } from "./signals.ts";

/** Enough to vary between cards that are nearly as good. */
const WHIM = 0.3;

/**
 * Plays a sound game one trick at a time: it counts cards, loads a partner's trick and heeds signals.
 * @example casual(view, Math.random) // { type: "play", card: "4s" }
 */
export const casual: Policy = (view, random) => {
  const outlook = outlookOf(view);
  if (outlook.sight.phase !== "play") return speak(outlook, view.legal, 0);
  const known = believed(outlook, random);
  const code = instinct(anyPosition(outlook, known), Insight.of(outlook, known), random, WHIM);
  return { type: "play", card: cardOf(code) };
};
