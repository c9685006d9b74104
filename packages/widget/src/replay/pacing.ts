/** When a replay that is playing moves on, and to where. */
import { variantOf } from "@briscola/rules";
import { endsTrick, type Stop } from "./timeline.ts";

/** Milliseconds that a stop stays in sight, at the normal pace. */
const HOLD = { card: 950, trick: 1900, deal: 3500 };

export const holdOf = (stop: Stop): number =>
  stop.deal.phase === "over" ? HOLD.deal : endsTrick(stop) || stop.event.type === "dealt" ? HOLD.trick : HOLD.card;

/**
 * How a follower stays at the present. Bots move all at once, so each card still gets its moment: the shorter, the more
 * are waiting. A deal's result gets its full time, as it does at the table. From more than two tricks behind, it jumps.
 */
export function catchUp(stop: Stop, next: Stop, latest: Stop): { readonly to: Stop; readonly hold: number } {
  const behind = latest.index - stop.index;
  if (behind > 2 * variantOf(stop.state.rules).trickSize + 1) return { to: latest, hold: 0 };
  return { to: next, hold: holdOf(stop) / (stop.deal.phase === "over" ? 1 : behind + 1) };
}
