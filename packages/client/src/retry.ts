/** When to ask a failing server again. */
import { RefusedError } from "./errors.ts";
import { isHidden, onWaking } from "./waking.ts";

const FIRST_PAUSE = 250;
const USUAL_PAUSE = 10_000;
const LONGEST_PAUSE = 300_000;
/** Enough to get over a deploy or a change of network. After that a hidden tab rests until it is shown. */
const TRIES_WHILE_HIDDEN = 4;

/** Calls `attempt` again after each failure: soon at first, then ever more rarely, and at once when a tab wakes. */
export class Retries {
  readonly #attempt: () => void;
  #failures = 0;
  #failingSince = 0;
  #notBefore = 0;
  #isWaiting = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(attempt: () => void, signal: AbortSignal) {
    this.#attempt = attempt;
    onWaking(() => this.hurry(), signal);
    signal.addEventListener("abort", () => this.#stop());
  }

  succeeded(): void {
    this.#failures = this.#notBefore = 0;
  }

  /** Past ten seconds a pause is a tenth of the outage so far. A game's clock allows for that when it resumes. */
  failed(): void {
    if (this.#failures === 0) this.#failingSince = Date.now();
    const slowest = Math.min(LONGEST_PAUSE, Math.max(USUAL_PAUSE, (Date.now() - this.#failingSince) / 10));
    // The jitter keeps everyone who was dropped together from coming back together.
    this.#wait(Math.min(slowest, FIRST_PAUSE * 2 ** this.#failures++) * (0.5 + Math.random() / 2));
  }

  /** Holds the next attempt back for as long as the server has asked. */
  holdOff(seconds = 0): void {
    this.#notBefore = Date.now() + seconds * 1000;
  }

  /** Cuts a pause short, though never one that the server asked for. */
  hurry(): void {
    if (!this.#isWaiting) return;
    const left = this.#notBefore - Date.now();
    if (left > 0) this.#wait(left + Math.random() * FIRST_PAUSE);
    else {
      this.#stop();
      this.#attempt();
    }
  }

  #wait(pause: number): void {
    this.#stop();
    this.#isWaiting = true;
    this.#timer = setTimeout(() => (isHidden() && this.#failures > TRIES_WHILE_HIDDEN) || this.hurry(), pause);
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#isWaiting = false;
  }
}

/** Resolves once an attempt succeeds. If the signal aborts first, it never settles. */
export function keepTrying<T>(attempt: () => Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve) => {
    const done = new AbortController();
    signal.addEventListener("abort", () => done.abort(), done);
    const retries = new Retries(run, done.signal);
    function run(): void {
      attempt().then(
        (value) => signal.aborted || [done.abort(), resolve(value)],
        (error: unknown) => {
          if (error instanceof RefusedError) retries.holdOff(error.retryAfter);
          if (!signal.aborted) retries.failed();
        },
      );
    }
    run();
  });
}
