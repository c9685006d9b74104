import type { View } from "@briscola/protocol";
import { PACE } from "@briscola/protocol/terms";
import { useMemo, useState } from "preact/hooks";
import { useAfter } from "../host/use-after.ts";

/**
 * While the result of a deal lies over the next, returns how to put it away. The game goes on beneath it, so it stays
 * for good only where nobody waits and no clock runs.
 */
export function useDealResult(view: View, isAmongBots: boolean, now: () => number): (() => void) | undefined {
  const { deal, legal, deadline, rules } = view;
  const [read, setRead] = useState(deal?.number);
  const isUnread = read !== deal?.number;
  const putAway = () => setRead(deal?.number);

  const isOver = useAfter(isUnread && (rules.clock || !isAmongBots) ? PACE.dealOver : null);
  // Someone who reads faster starts the viewer's clock sooner, and half of that is kept for the move.
  const spare = useMemo(
    () => (isUnread && legal[0] && deadline ? deadline - now() - 500 * (rules.clock ?? 0) : null),
    [isUnread, deadline],
  );
  if (useAfter(spare) || isOver) putAway();
  return isUnread ? putAway : undefined;
}
