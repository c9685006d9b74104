/** From a record back to states, through the same reducer that ran the game. */
import type { GameRecord, RecordEvent } from "@briscola/protocol";
import { evolve } from "../evolve.ts";
import type { LogEvent } from "../log.ts";
import { type GameState, initialState } from "../state.ts";
import { disguise } from "./disguise.ts";

export interface Position {
  readonly event: LogEvent;
  /** After the event. Pass it to `viewFor`. */
  readonly state: GameState;
  /** In a running deal the state's hidden cards are made up, and only `viewFor(state, null)` is true. */
  readonly isRunning: boolean;
}

/** The events of a record with the `seq` and `at` that a file may leave out. */
export function stamped({ events }: GameRecord, now = 0): (RecordEvent & { seq: number; at: number })[] {
  let seq = 0;
  return events.map((event) => {
    seq = event.seq ?? seq + 1;
    return { ...event, seq, at: event.at ?? now };
  });
}

/**
 * The position after each event of a record. It trusts the record: one from a file goes through `checkMoves` first.
 * @example viewFor(replayOf(record).at(-1).state, null).result
 */
export function replayOf(record: GameRecord, id = "", now = 0): Position[] {
  const positions: Position[] = [];
  const events = stamped(record, now);
  for (const [index, event] of events.entries()) {
    const previous = positions.at(-1);
    if (event.type === "created") {
      const created = { ...event, game: id, ...(record.imported && { imported: record.imported, importedAt: now }) };
      positions.push({ event: created, state: initialState(created), isRunning: false });
    } else if (previous && event.type === "dealt") {
      const { hands, stock = [] } = event;
      const layout = hands ? { hands, stock } : disguise(previous.state.rules, event, events.slice(index));
      const dealt = { ...event, ...layout };
      positions.push({ event: dealt, state: evolve(previous.state, dealt), isRunning: !hands });
    } else if (previous && event.type !== "dealt") {
      positions.push({ event, state: evolve(previous.state, event), isRunning: previous.isRunning });
    }
  }
  return positions;
}
