import type { GameRecord } from "@briscola/protocol";
import { accept, type Refusal, type Result } from "@briscola/protocol/terms";
import { badEvent } from "./bad-event.ts";
import { checkMoves } from "./check.ts";
import { checkShuffles, type Fairness } from "./fairness.ts";
import { stamped } from "./replay.ts";

export interface Verified {
  /** The record up to any running deal. */
  readonly record: GameRecord;
  readonly fairness: Exclude<Fairness, { verdict: "unfair" }>;
}

/** The record without its deals from a bad event on. They can't be the first fault, and there may be thousands. */
function dealsBefore(record: GameRecord, { reason, params }: Refusal): GameRecord {
  const events = stamped(record);
  const bad = events.findIndex(({ seq }) => reason === "bad-event" && seq >= params.event);
  return { ...record, events: events.filter(({ type }, index) => type !== "dealt" || index < bad) };
}

/** Checks both the moves and the shuffles, and names the first event that is wrong in either way. */
export function verifyRecord(record: GameRecord): Result<Verified> {
  const moves = checkMoves(record);
  const fairness = checkShuffles(moves.ok ? moves.value : dealsBefore(record, moves.error));
  if (fairness.verdict !== "unfair") return moves.ok ? accept({ record: moves.value, fairness }) : moves;
  // Cards that were tampered with break a later move too, but the deal is where it went wrong.
  const reason = fairness.cause === "wrong-secret" ? "wrong-secret" : "wrong-cards";
  return badEvent(fairness.event, { reason, deal: fairness.deal });
}
