/** A record that no server vouches for. This module brings zod, so it is loaded only to read one. */
import { checkMoves, verifyRecord } from "@briscola/game";
import { type GameRecord, type Result, readRecord } from "@briscola/protocol";

/** A game whose moves hold is shown even if its shuffle doesn't: the viewer says so. */
export function readFile(file: Uint8Array): Result<GameRecord> {
  const read = readRecord(file);
  if (!read.ok) return read;
  const moves = checkMoves(read.value);
  if (moves.ok) return moves;
  // A move may fail only because the deal before it was altered, and then that is the event to name.
  const verified = verifyRecord(read.value);
  return verified.ok ? moves : verified;
}
