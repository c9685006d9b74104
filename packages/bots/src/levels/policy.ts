import type { View } from "@briscola/protocol";
import type { Move } from "@briscola/rules";
import type { Observation } from "../knowledge/observation.ts";
import type { Random } from "../random.ts";

/** A bot: chooses a move from the view of the seat whose turn it is. */
export type Policy = (view: View, random: Random) => Move;

/** What a view tells the seat that is to move. Throws if the viewer has no move to make. */
export function observe({ rules, you, deal, legal, signals }: View): Observation {
  if (!deal || you === null || legal.length === 0) throw new Error("A bot can only move on its own turn.");
  return { rules, seat: you, sight: deal, signals };
}
