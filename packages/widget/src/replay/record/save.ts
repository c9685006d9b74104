import { saveFile } from "../../ui/save-file.ts";
import type { RecordedGame } from "./use-record.ts";

/**
 * Hands the record to the browser as a file, one event a line.
 * @returns whether it is sure to arrive. A sandbox drops it in silence, and a frame can't tell that it is in one
 */
export function saveRecord({ id, record: { events, ...head } }: RecordedGame): boolean {
  const lines = events.map((event) => `  ${JSON.stringify(event)}`).join(",\n");
  const text = `${JSON.stringify(head).slice(0, -1)},"events":[\n${lines}\n]}\n`;
  saveFile(`briscola-${id ?? "game"}.json`, "application/json", text);
  return window === window.top && origin !== "null";
}
