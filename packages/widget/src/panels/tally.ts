import type { View } from "@briscola/protocol";
import { pointsOfSide, type Seat, seatsOf, sideOf } from "@briscola/rules";

export interface Side {
  readonly seats: readonly Seat[];
  readonly points: number;
  readonly hasWon: boolean;
}

/** The sides of a deal that was played out, the viewer's first. */
export function sidesOf({ rules: { players }, you }: View, last: NonNullable<View["last"]>): Side[] {
  const all = seatsOf(players);
  const callers = all.filter((seat) => seat === last.bid?.seat || seat === last.partner);
  const groups = last.bid
    ? [callers, all.filter((seat) => !callers.includes(seat))]
    : all.map((seat) => sideOf(seat, players)).filter(([first], seat) => first === seat);
  const isMine = (seats: readonly Seat[]) => Number(you !== null && seats.includes(you));
  return groups
    .sort((a, b) => isMine(b) - isMine(a))
    .map((seats) => ({
      seats,
      points: pointsOfSide(last.points, seats),
      hasWon: seats.some((seat) => (last.scores[seat] ?? 0) > 0),
    }));
}
