/** A worker thread in which rounds are played, as the arena sees it. A stranger's bot may hang, crash or quit there. */
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Seeds } from "../play.ts";
import { ContestantError, messageOf } from "./contestant.ts";
import type { Played, Report, Setup } from "./thread.ts";

const THREAD = new URL(`./thread${extname(import.meta.url)}`, import.meta.url);

export class RoundRunner {
  private readonly thread: Worker;
  private readonly watch: NodeJS.Timeout;
  /** Why the thread can play no more. */
  private failure: Report | undefined;
  private onReport: (report: Report) => void = () => {};

  /** @param patience the seconds that a bot may take to load or to move */
  constructor(setup: Omit<Setup, "heartbeat">, patience: number) {
    const fail = (complaint: string): void => {
      this.failure ??= { complaint };
      this.onReport(this.failure);
    };
    const heartbeat = new Int32Array(new SharedArrayBuffer(4));
    const lastAsked = (): string => (Atomics.load(heartbeat, 0) % 2 === 1 ? setup.a : setup.b);

    this.thread = new Worker(THREAD, { workerData: { ...setup, heartbeat } satisfies Setup, stdout: true });
    // What a bot prints must not end up among the results.
    this.thread.stdout.on("data", (text) => process.stderr.write(text));
    this.thread.on("message", (report: Report) => this.onReport(report));
    this.thread.on("error", (error) => fail(`A bot crashed: ${messageOf(error)}`));
    this.thread.on("exit", () => fail(`${lastAsked()} ended the program.`));

    let seen = 0;
    this.watch = setInterval(() => {
      const beat = Atomics.load(heartbeat, 0);
      if (beat > 0 && beat === seen) fail(`${lastAsked()} has not answered for ${patience} seconds.`);
      seen = beat;
    }, 1000 * patience);
  }

  /** @throws ContestantError */
  async play(seeds: Seeds): Promise<Played> {
    const answer = new Promise<Report>((resolve) => {
      this.onReport = resolve;
    });
    this.thread.postMessage(seeds);
    const report = this.failure ?? (await answer);
    if ("complaint" in report) throw new ContestantError(report.complaint);
    return report;
  }

  async close(): Promise<void> {
    clearInterval(this.watch);
    await this.thread.terminate();
  }
}
