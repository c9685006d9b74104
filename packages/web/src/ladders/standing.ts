import type { Ladder, Me } from "@briscola/protocol";
import type { PlayerWords } from "@briscola/words/player";
import { ESTABLISHED } from "../player/pools.ts";

/** Equal ratings share a place. */
export const placeOn = ({ players }: Ladder, rating: number): number =>
  players.filter((other) => other.rating > rating).length + 1;

/** Where the reader is on a leaderboard, or why they are not on it. */
export function describeStanding(
  me: Me | undefined,
  pool: string,
  ladder: Ladder,
  words: PlayerWords["ladders"],
): string {
  const own = me?.ratings[pool];
  if (!me || !own) return words.howToJoin({ needed: ESTABLISHED });
  const row = ladder.players.find(({ id }) => id === me.id);
  if (row) return words.placed({ place: placeOn(ladder, row.rating), rating: row.rating });
  if (!me.listed || me.program) return words.hidden(own);
  return own.provisional ? words.provisional({ ...own, left: ESTABLISHED - own.games }) : words.below(own);
}
