/** Who is on whose side in a position, and how a finished one came out. */
import { hasTeams, PACK_POINTS, type Seat } from "@briscola/rules";
import type { Position } from "./position.ts";

/** Whether two seats share their result. In Chiamata the players themselves may not know yet. */
export function areAllies({ contract, players }: Position, seat: Seat, other: Seat): boolean {
  if (!contract) return hasTeams(players) ? seat % 2 === other % 2 : seat === other;
  const { caller, partner } = contract;
  return (seat === caller || seat === partner) === (other === caller || other === partner);
}

/** The points that `seat`'s side has taken. */
const taken = (position: Position, seat: Seat): number =>
  position.points.reduce((sum, points, other) => (areAllies(position, seat, other) ? sum + points : sum), 0);

/** By how many points `seat`'s side has won: negative for a loss, 0 for a draw. */
export function marginOf(position: Position, seat: Seat): number {
  const { contract, players } = position;
  if (contract) {
    const spare = 2 * (taken(position, contract.caller) - contract.target) + 1;
    return areAllies(position, seat, contract.caller) ? spare : -spare;
  }
  if (players !== 3) return 2 * taken(position, seat) - PACK_POINTS;
  return taken(position, seat) - Math.max(taken(position, (seat + 1) % 3), taken(position, (seat + 2) % 3));
}

/** 1 for a win, 0 for a loss, and in a draw an equal part with those level. */
export function shareOf(position: Position, seat: Seat): number {
  const margin = marginOf(position, seat);
  if (margin !== 0) return Number(margin > 0);
  return position.players === 3 && taken(position, seat) === PACK_POINTS / 3 ? 1 / 3 : 1 / 2;
}
