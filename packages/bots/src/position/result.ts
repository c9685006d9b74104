/** Who is on whose side in a position, and how a finished one came out. */
import { pointsOfSide, type Seat } from "@briscola/rules";
import type { Position } from "./position.ts";

/** Whether two seats share their result. After an auction the players themselves may not know yet. */
export const areAllies = ({ terms: { sideOf } }: Position, seat: Seat, other: Seat): boolean =>
  sideOf[seat] === sideOf[other];

/** The points that `seat`'s side has taken. */
const taken = ({ points, terms: { sides, sideOf } }: Position, seat: Seat): number =>
  pointsOfSide(points, sides[sideOf[seat] ?? 0] ?? []);

/** By how many points `seat`'s side has won: negative for a loss, 0 for a draw. */
export function marginOf(position: Position, seat: Seat): number {
  const { contract, sides } = position.terms;
  if (contract) {
    const spare = 2 * (taken(position, contract.caller) - contract.target) + 1;
    return areAllies(position, seat, contract.caller) ? spare : -spare;
  }
  let rival = 0;
  for (const side of sides) if (!side.includes(seat)) rival = Math.max(rival, pointsOfSide(position.points, side));
  return taken(position, seat) - rival;
}

/** 1 for a win, 0 for a loss, and in a draw an equal part with those level. */
export function shareOf(position: Position, seat: Seat): number {
  const margin = marginOf(position, seat);
  if (margin !== 0) return Number(margin > 0);
  const own = taken(position, seat);
  return 1 / position.terms.sides.filter((side) => pointsOfSide(position.points, side) === own).length;
}
