import type { View } from "@briscola/protocol";
import { pointsOfSide, type Seat, variantOf } from "@briscola/rules";

export interface SideTally {
  readonly seats: readonly Seat[];
  readonly points: number;
  readonly hasWon: boolean;
}

/** The sides of a deal that was played out, the viewer's first. */
export function tallyOf({ rules, you }: View, last: NonNullable<View["last"]>): SideTally[] {
  const isMine = (seats: readonly Seat[]) => Number(you !== null && seats.includes(you));
  return variantOf(rules)
    .sidesOf(last)
    .sort((a, b) => isMine(b) - isMine(a))
    .map((seats) => ({
      seats,
      points: pointsOfSide(last.points, seats),
      hasWon: seats.some((seat) => (last.scores[seat] ?? 0) > 0),
    }));
}
