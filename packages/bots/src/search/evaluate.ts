/** A quick estimate of who will win, between tricks. Its weights were fitted to games between bots. */

import type { Seat } from "@briscola/rules";
import { type Code, suit } from "../position/codes.ts";
import type { Position } from "../position/position.ts";
import { marginOf } from "../position/result.ts";

const LEADING = -2;
/** How many points make the odds e times better: at the end, and more for each point yet to be taken. */
const SPREAD = 5;
const SPREAD_A_POINT = 0.16;

const worthInHand = ({ terms: { pack, trump } }: Position, code: Code): number =>
  suit(code) === trump ? 4 + 2.4 * pack.pointsOf(code) : 0.1 * pack.pointsOf(code);

/**
 * The chance of `seat`'s side. In a finished deal a narrow result still counts as uncertain: it might well have gone
 * the other way, and treating it so takes much of the noise out of a sample.
 */
export function evaluate(position: Position, seat: Seat): number {
  const { pack, players, sideOf } = position.terms;
  if (position.isOver) return 1 / (1 + Math.exp(-marginOf(position, seat) / SPREAD));

  const sides: number[] = [];
  while (sides.length < position.terms.sides.length) sides.push(0);
  let left = pack.totalPoints;
  for (let other = 0; other < players; other++) {
    let worth = position.points[other] ?? 0;
    left -= worth;
    for (const code of position.handOf(other)) worth += worthInHand(position, code);
    const side = sideOf[other] ?? 0;
    sides[side] = (sides[side] ?? 0) + worth + (other === position.turn ? LEADING : 0);
  }
  const own = sides[sideOf[seat] ?? 0] ?? 0;
  return 1 / sides.reduce((sum, worth) => sum + Math.exp((worth - own) / (SPREAD + SPREAD_A_POINT * left)), 0);
}
