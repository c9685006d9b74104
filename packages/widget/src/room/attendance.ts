/** Who a waiting room is waiting for, and who it has waited for long enough. */
import { PATIENCE } from "@briscola/protocol/terms";
import { type Seat, seatsOf } from "@briscola/rules";
import { useEffect, useState } from "preact/hooks";
import type { ServerGame } from "../live/use-server-game.ts";

export interface Attendance {
  /** Nobody's, or held for someone whose time has run out. */
  readonly free: readonly Seat[];
  /** Kept for someone who has not come, or taken by someone who has left the page. */
  readonly awaited: readonly Seat[];
  /** Those of them who have had their time. */
  readonly gone: readonly Seat[];
}

/** Follows the time as well as the view, since no frame tells that a wait is over. */
export function useAttendance({ view: { seats, holds, you }, presence, now }: ServerGame): Attendance {
  const [openedAt] = useState(now);
  const [, setTick] = useState(0);
  const holdOn = (seat: Seat) => holds?.find((hold) => hold.seat === seat);
  const dueAt = (seat: Seat): number | null => {
    const hold = holdOn(seat);
    const since = hold ? openedAt : seat === you ? null : presence.absentSince[seat];
    return hold?.until ?? (typeof since === "number" ? since + PATIENCE.hold : null);
  };
  const all = seatsOf(seats.length);
  const time = now();
  const isLate = (seat: Seat) => (dueAt(seat) ?? Infinity) <= time;
  const next = Math.min(...all.map((seat) => (isLate(seat) ? Infinity : (dueAt(seat) ?? Infinity))));
  useEffect(() => {
    if (next === Infinity) return;
    // Rounded up, or a timer that fires a fraction early would leave the wait unfinished.
    const timer = setTimeout(() => setTick((tick) => tick + 1), next - now() + 50);
    return () => clearTimeout(timer);
  }, [next]);

  const free = all.filter((seat) => !seats[seat] && (!holdOn(seat) || (holdOn(seat)?.until && isLate(seat))));
  const awaited = all.filter((seat) => !free.includes(seat) && dueAt(seat) !== null);
  return { free, awaited, gone: awaited.filter(isLate) };
}
