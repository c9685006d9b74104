import type { GameRecord } from "@briscola/protocol";
import type { Report } from "./worker.ts";
import address from "./worker.ts?worker&url";

/**
 * A page may start only a worker of its own origin, and a widget's code has another. A blob counts as the page's own,
 * so this one imports the real worker and passes the first message on to it.
 */
function bootstrap(): Blob {
  const script = JSON.stringify(new URL(address, import.meta.url).href);
  const code = `onmessage = (event) => import(${script}).then(() => onmessage(event), () => postMessage({ failed: true }));`;
  return new Blob([code], { type: "text/javascript" });
}

/** Reviews a record off the main thread. Gives a function that stops it. */
export function startWorker(record: GameRecord, onReport: (report: Report) => void): () => void {
  const url = URL.createObjectURL(bootstrap());
  let worker: Worker | undefined;
  function stop(): void {
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
  function hear(report: Report): void {
    if (!("fraction" in report)) stop();
    onReport(report);
  }
  try {
    worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
    worker.onerror = () => hear({ failed: true });
    worker.postMessage(record);
  } catch {
    // Where a page's security policy forbids workers, some browsers throw and others send an error.
    hear({ failed: true });
  }
  return stop;
}
