import type { Random } from "@briscola/bots";
import { forecast } from "@briscola/bots/study";
import { type Deal, type Seat, variantOf } from "@briscola/rules";

/** How many times the work of the expert's move a review spends on each. */
export const EFFORT = 10;

/** The seats of each side, once trumps are known. In Chiamata the caller's side is first. */
export const sidesOf = ({ rules, auction }: Deal): Seat[][] => variantOf(rules).sidesOf(auction);

/** Each side's chance of winning, or in a finished deal its result. */
export function chancesOf(deal: Deal, random: Random, effort: number): number[] {
  const bySeat = forecast(deal, random, effort);
  return sidesOf(deal).map(([seat = 0]) => bySeat[seat] ?? 0);
}
