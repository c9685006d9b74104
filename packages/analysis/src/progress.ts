const BAR = 24;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return `${Math.round(seconds / 60)} min`;
}

/**
 * Shows how far a long job has got, on standard error: in a terminal as a bar that goes when the job is done, and
 * elsewhere as a line every half minute.
 * @example progressOf(2000, "games")(500, "61.0%") // "██████░░░… 500 of 2,000 games, 12 s left, 61.0%"
 */
export function progressOf(total: number, unit: string): (done: number, note?: string) => void {
  const { stderr } = process;
  const started = performance.now();
  let shown = started;
  return (done, note) => {
    const now = performance.now();
    if (done >= total) {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
      return;
    }
    if (now - shown < (stderr.isTTY ? 100 : 30_000)) return;
    shown = now;
    const left = duration((((now - started) / done) * (total - done)) / 1000);
    const line = `${done.toLocaleString("en")} of ${total.toLocaleString("en")} ${unit}, ${left} left${note ? `, ${note}` : ""}`;
    const bar = "█".repeat(Math.round((BAR * done) / total)).padEnd(BAR, "░");
    stderr.write(stderr.isTTY ? `\r\x1b[K${`${bar} ${line}`.slice(0, (stderr.columns || 80) - 1)}` : `${line}\n`);
  };
}
