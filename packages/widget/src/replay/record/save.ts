import type { RecordedGame } from "./use-record.ts";

/**
 * Hands the record to the browser as a file, one event a line.
 * @returns whether it is sure to arrive. A sandbox drops it in silence, and a frame can't tell that it is in one
 */
export function saveRecord({ id, record: { events, ...head } }: RecordedGame): boolean {
  const lines = events.map((event) => `  ${JSON.stringify(event)}`).join(",\n");
  const text = `${JSON.stringify(head).slice(0, -1)},"events":[\n${lines}\n]}\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `briscola-${id ?? "game"}.json`;
  link.click();
  // Safari reads the address only once its owner has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return window === window.top && origin !== "null";
}
