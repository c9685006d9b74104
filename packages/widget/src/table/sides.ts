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

const plain = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .toLowerCase();

/** The name at a seat, or of whom it is kept for. The second of two Marcos is "Marco 2". */
export function nameOf({ seats, holds }: Pick<View, "seats" | "holds">, seat: Seat): string {
  const given = seats.map((occupant, at) => occupant?.name ?? holds?.find((hold) => hold.seat === at)?.name ?? "");
  const taken = given.map(plain);
  for (const [at, name] of given.entries()) {
    if (!name || taken.indexOf(plain(name)) === at) continue;
    let number = 2;
    while (taken.includes(plain(`${name} ${number}`))) number++;
    given[at] = `${name} ${number}`;
    taken.push(plain(`${name} ${number}`));
  }
  return given[seat] ?? "";
}

/** @example signed(-2) // "−2" */
export const signed = (score: number): string => (score > 0 ? `+${score}` : `${score}`.replace("-", "−"));
