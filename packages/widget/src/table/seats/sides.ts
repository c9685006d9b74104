/** Who plays with whom, as far as a view tells. */
import type { DealView, View } from "@briscola/protocol";
import { type Seat, variantOf } from "@briscola/rules";

/** 0 for the bottom seat's side, or after an auction the caller's. Null while it isn't known, and where each plays alone. */
export function campOf({ rules, deal }: View, seat: Seat, bottom: Seat): 0 | 1 | null {
  const { hasTeams, sideOf } = variantOf(rules);
  if (!hasTeams && !deal?.called) return null;
  if (sideOf(deal?.bid?.seat ?? bottom, deal).includes(seat)) return 0;
  return hasTeams || typeof deal?.partner === "number" ? 1 : null;
}

/** The letter of a seat's team. */
export const teamOf = ({ rules }: View, seat: Seat): string =>
  "ABC".charAt(
    variantOf(rules)
      .sidesOf()
      .findIndex((side) => side.includes(seat)),
  );

/** Whether the called card has been played, so that everyone knows the sides. */
export const isUnmasked = ({ called, trick, tricks }: DealView): boolean =>
  trick.some(({ card }) => card === called) || tricks.some(({ cards }) => cards.some((card) => card === called));
