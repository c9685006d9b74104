/** Who plays with whom, as far as a view tells. */
import type { DealView, View } from "@briscola/protocol";
import { hasTeams, type Seat } from "@briscola/rules";

/** 0 for the bottom seat's side, or in Chiamata the caller's. Null while it isn't known, and where each plays alone. */
export function campOf({ rules, deal }: View, seat: Seat, bottom: Seat): 0 | 1 | null {
  if (hasTeams(rules.players)) return seat % 2 === bottom % 2 ? 0 : 1;
  if (!deal?.called) return null;
  if (seat === deal.bid?.seat || seat === deal.partner) return 0;
  return typeof deal.partner === "number" ? 1 : null;
}

/** Whether the called card has been played, so that everyone knows the sides. */
export const isUnmasked = ({ called, trick, tricks }: DealView): boolean =>
  trick.some(({ card }) => card === called) || tricks.some(({ cards }) => cards.some((card) => card === called));
