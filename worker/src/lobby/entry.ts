import type { Player } from "@briscola/game";
import type { Listing } from "@briscola/protocol";

/** What a lobby remembers of a game. It is only a hint: the game's log is the truth. */
export interface Entry {
  readonly listing: Listing;
  readonly seq: number;
  readonly createdAt: number;
  /** So that a player who asks twice is sent to the same table. Never published. */
  readonly parties: readonly Player[];
  /** When the first of its held seats falls free, which no event will announce. */
  readonly lapsesAt?: number;
}

/** Milliseconds for which an entry is believed without asking its game. */
export const FRESH_FOR = 20_000;
