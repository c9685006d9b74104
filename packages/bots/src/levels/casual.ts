import { Beliefs } from "../knowledge/beliefs.ts";
import { anyPosition } from "../knowledge/possible-deals.ts";
import { believed } from "../knowledge/signals.ts";
import { cardOf } from "../position/codes.ts";
import { instinct } from "../search/instinct.ts";
import { bidOrCall } from "./auction.ts";
import { observe, type Policy } from "./policy.ts";

/** Enough to vary between cards that are nearly as good. */
const NOISE = 0.3;

/**
 * Plays a sound game one trick at a time: it counts cards, loads a partner's trick and heeds signals.
 * @example casual(view, Math.random) // { type: "play", card: "4s" }
 */
export const casual: Policy = (view, random) => {
  const observation = observe(view);
  if (observation.sight.phase !== "play") return bidOrCall(observation, view.legal, 0);
  const known = believed(observation, random);
  const code = instinct(anyPosition(observation, known), Beliefs.of(observation, known), random, NOISE);
  return { type: "play", card: cardOf(code) };
};
