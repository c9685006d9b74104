import type { Command, Frame, Refusal, Snapshot, ViewFrame } from "@briscola/protocol";
import { LIMITS } from "@briscola/protocol/terms";
import { type Api, gamePath } from "./api.ts";
import { isPassing, RefusedError } from "./errors.ts";
import { Line } from "./line.ts";
import { randomToken } from "./random.ts";
import { onWaking } from "./waking.ts";

export type ConnectionStatus = "connecting" | "open" | "reconnecting" | "closed";

export interface ConnectionOptions {
  /** Every view, starting with the current one. After a gap the first frame has no events. */
  onFrame(frame: ViewFrame): void;
  /** `refusal` says why the server won't connect, when it gave a reason. With "closed", it never will. */
  onStatus?(status: ConnectionStatus, refusal?: Refusal): void;
}

interface Unanswered {
  readonly text: string;
  resolve(snapshot: Snapshot): void;
  reject(error: Error): void;
}

const FIRST_RETRY = 250;
const SLOWEST_RETRY = 10_000;
const FIRST_NUDGE = 30_000;

/**
 * A game's socket that outlives bad networks and restarts of the server.
 * @example
 * const table = new Connection(api, id, { onFrame: ({ view }) => view.legal[0] && table.send(view.legal[0]) });
 */
export class Connection {
  readonly #api: Api;
  readonly #game: string;
  readonly #options: ConnectionOptions;
  readonly #unanswered = new Map<string, Unanswered>();
  readonly #closed = new AbortController();
  #line: Line | null = null;
  #isOpen = false;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(api: Api, game: string, options: ConnectionOptions) {
    this.#api = api;
    this.#game = game;
    this.#options = options;
    this.#dial();
    onWaking(() => (this.#line ? this.#line.probe() : this.#dial()), this.#closed.signal);
  }

  /**
   * Resolves once the command is stored, resending it under the same id for as long as that takes.
   * Rejects with a `RefusedError` if it is refused, or with a plain error if the connection is closed first.
   */
  send(command: Command): Promise<Snapshot> {
    const id = command.id ?? randomToken(9);
    const text = JSON.stringify({ ...command, id });
    return new Promise((resolve, reject) => {
      if (this.#closed.signal.aborted) return reject(new Error("The connection is closed."));
      // The server can't read an id out of a frame that it won't parse, so its refusal would never be matched.
      if (new Blob([text]).size > LIMITS.messageBytes) return reject(new RangeError("The command is too large."));
      const twin = this.#unanswered.get(id);
      if (twin && twin.text !== text) return reject(new Error(`Another command with the id ${id} is on its way.`));
      this.#unanswered.set(id, {
        text,
        resolve: (snapshot) => [twin?.resolve(snapshot), resolve(snapshot)],
        reject: (error) => [twin?.reject(error), reject(error)],
      });
      if (this.#isOpen) this.#line?.send(text);
    });
  }

  close(): void {
    this.#end();
  }

  #dial(): void {
    clearTimeout(this.#timer);
    const url = `${this.#api.server.replace(/^http/, "ws")}/api${gamePath(this.#game)}/ws`;
    this.#line = new Line(
      url,
      this.#api.key,
      (frame) => this.#receive(frame),
      () => this.#redial(),
    );
  }

  #receive(frame: Frame): void {
    if (frame.type === "view") this.#receiveView(frame);
    else if (frame.type !== "refused") return;
    else if (isPassing(frame.error)) this.#redial();
    else this.#answered(frame.id)?.reject(new RefusedError(frame.error));
  }

  #receiveView(frame: ViewFrame): void {
    if (!this.#isOpen) {
      this.#isOpen = true;
      for (const { text } of this.#unanswered.values()) this.#line?.send(text);
      this.#options.onStatus?.("open");
    }
    this.#answered(frame.ack)?.resolve({ seq: frame.seq, view: frame.view });
    // A server that greets but can't store is still failing, and must not be hurried.
    if (this.#unanswered.size === 0) this.#failures = 0;
    clearTimeout(this.#timer);
    if (this.#closed.signal.aborted) return;
    if (frame.view.status !== "finished") this.#nudgeAfter(FIRST_NUDGE);
    this.#options.onFrame(frame);
  }

  #answered(id = ""): Unanswered | undefined {
    const command = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    return command;
  }

  /** A sleeping game can't notice that a player's phone has died, so those who wait wake it, ever more rarely. */
  #nudgeAfter(delay: number): void {
    if (!this.#api.key || delay > 3_600_000) return;
    this.#timer = setTimeout(() => {
      this.#api.game(this.#game).catch(() => {});
      this.#nudgeAfter(delay * 2);
    }, delay);
  }

  #redial(): void {
    const neverOpened = !this.#isOpen;
    this.#line?.close();
    this.#line = null;
    this.#isOpen = false;
    clearTimeout(this.#timer);
    // The jitter keeps everyone who was dropped together from coming back together.
    const ceiling = Math.min(SLOWEST_RETRY, FIRST_RETRY * 2 ** this.#failures++);
    this.#timer = setTimeout(() => this.#dial(), ceiling * (0.5 + Math.random() / 2));
    if (neverOpened) void this.#askWhy();
    this.#options.onStatus?.("reconnecting");
  }

  /** A socket hides why it was turned away. Plain HTTP tells. */
  async #askWhy(): Promise<void> {
    const error: unknown = await this.#api.game(this.#game).catch((thrown: unknown) => thrown);
    if (!(error instanceof RefusedError) || this.#isOpen || this.#closed.signal.aborted) return;
    if (error.refusal.code === "unavailable") this.#options.onStatus?.("reconnecting", error.refusal);
    else this.#end(error);
  }

  #end(cause?: RefusedError): void {
    if (this.#closed.signal.aborted) return;
    this.#closed.abort();
    clearTimeout(this.#timer);
    this.#line?.close();
    for (const { reject } of this.#unanswered.values()) reject(cause ?? new Error("The connection is closed."));
    this.#unanswered.clear();
    this.#options.onStatus?.("closed", cause?.refusal);
  }
}
