import type { Random } from "@briscola/bots";
import { forecast } from "@briscola/bots/study";
import { type Deal, hasTeams, type Seat, seatsOf, sideOf } from "@briscola/rules";

/** How many times the work of the expert's move a review spends on each. */
export const EFFORT = 10;

/** The seats of each side, once trumps are known. In Chiamata the caller's side is first. */
export function sidesOf({ rules: { players }, auction }: Deal): Seat[][] {
  if (!auction) return seatsOf(hasTeams(players) ? 2 : players).map((seat) => sideOf(seat, players));
  const callers = seatsOf(players).filter((seat) => seat === auction.bid?.seat || seat === auction.partner);
  return [callers, seatsOf(players).filter((seat) => !callers.includes(seat))];
}

/** Each side's chance of winning, or in a finished deal its result. */
export function chancesOf(deal: Deal, random: Random, effort: number): number[] {
  const bySeat = forecast(deal, random, effort);
  return sidesOf(deal).map(([seat = 0]) => bySeat[seat] ?? 0);
}
