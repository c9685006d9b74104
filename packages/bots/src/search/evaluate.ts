/** A quick estimate of who will win, between tricks. Its weights were fitted to games between bots. */

import { hasTeams, PACK_POINTS, type Seat } from "@briscola/rules";
import { type Code, points, suit } from "../position/codes.ts";
import type { Position } from "../position/position.ts";
import { marginOf } from "../position/result.ts";

const LEADING = -2;
/** How many points make the odds e times better: at the end, and more for each point yet to be taken. */
const SPREAD = 5;
const SPREAD_A_POINT = 0.16;

const worthInHand = (code: Code, trump: number): number =>
  suit(code) === trump ? 4 + 2.4 * points(code) : 0.1 * points(code);

/**
 * The chance of `seat`'s side. In a finished deal a narrow result still counts as uncertain: it might well have gone
 * the other way, and treating it so takes much of the noise out of a sample.
 */
export function evaluate(position: Position, seat: Seat): number {
  const { players, trump, turn } = position;
  if (position.isOver) return 1 / (1 + Math.exp(-marginOf(position, seat) / SPREAD));

  const sides = hasTeams(players) ? [0, 0] : [0, 0, 0];
  let left = PACK_POINTS;
  for (let other = 0; other < players; other++) {
    let worth = position.points[other] ?? 0;
    left -= worth;
    for (const code of position.handOf(other)) worth += worthInHand(code, trump);
    sides[other % sides.length] = (sides[other % sides.length] ?? 0) + worth + (other === turn ? LEADING : 0);
  }
  const own = sides[seat % sides.length] ?? 0;
  return 1 / sides.reduce((sum, worth) => sum + Math.exp((worth - own) / (SPREAD + SPREAD_A_POINT * left)), 0);
}
