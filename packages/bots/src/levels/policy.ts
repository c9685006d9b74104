import type { View } from "@briscola/protocol";
import type { Move } from "@briscola/rules";
import type { Random } from "../random.ts";

/** A bot: chooses a move from the view of the seat whose turn it is. */
export type Policy = (view: View, random: Random) => Move;
