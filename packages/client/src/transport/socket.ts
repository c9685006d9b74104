import type { Command, Frame, Refusal, Snapshot, ViewFrame } from "@briscola/protocol";
import { LIMITS } from "@briscola/protocol/terms";
import { type Api, gamePath } from "../api.ts";
import { isPassing, RefusedError } from "../errors.ts";
import { randomToken } from "../random.ts";
import { isHidden } from "../waking.ts";
import { Channel } from "./channel.ts";
import type { ConnectionOptions, ConnectionStatus, Transport } from "./transport.ts";

interface Unanswered {
  readonly text: string;
  resolve(snapshot: Snapshot): void;
  reject(error: Error): void;
}

/** The server takes a socket for dead after 90 s of silence. */
const FIRST_NUDGE = 100_000;

/** Whether the game can't go on without a person who seems to be there, and no clock will find out that they aren't. */
function waitsOnSomeone({ view: { seats, you, status, deal, deadline }, presence }: ViewFrame): boolean {
  const isAwaited = (seat: number): boolean => status === "waiting" || (deal?.turn === seat && !deadline);
  return (
    typeof you === "number" &&
    seats.some((who, seat) => who?.bot === null && seat !== you && isAwaited(seat) && !presence.absentSince[seat])
  );
}

/**
 * A game's socket that outlives bad networks and restarts of the server.
 * @example
 * const table = new Connection(api, id, { onFrame: ({ view }) => view.legal[0] && table.send(view.legal[0]) });
 */
export class Connection implements Transport {
  readonly #api: Api;
  readonly #game: string;
  readonly #options: ConnectionOptions;
  readonly #unanswered = new Map<string, Unanswered>();
  readonly #channel: Channel<ViewFrame>;
  #status: ConnectionStatus = "connecting";
  #nudge: ReturnType<typeof setTimeout> | undefined;

  constructor(api: Api, game: string, options: ConnectionOptions) {
    this.#api = api;
    this.#game = game;
    this.#options = options;
    this.#channel = new Channel({
      api,
      path: gamePath(game),
      onFrame: (frame) => this.#receive(frame),
      onLost: (cause) => this.#become("reconnecting", cause?.refusal),
      onRefused: (cause) => this.#end(cause),
      askWhy: () => api.game(game),
    });
  }

  /**
   * Resolves once the command is stored, resending it under the same id for as long as that takes.
   * Rejects with a `RefusedError` if it is refused, or with a plain error if the connection is closed first.
   */
  send(command: Command): Promise<Snapshot> {
    const id = command.id ?? randomToken(9);
    const text = JSON.stringify({ ...command, id });
    return new Promise((resolve, reject) => {
      if (this.#status === "closed") return reject(new Error("The connection is closed."));
      // The server can't read an id out of a frame that it won't parse, so its refusal would never be matched.
      if (new Blob([text]).size > LIMITS.messageBytes) return reject(new RangeError("The command is too large."));
      const twin = this.#unanswered.get(id);
      if (twin && twin.text !== text) return reject(new Error(`Another command with the id ${id} is on its way.`));
      this.#unanswered.set(id, {
        text,
        resolve: (snapshot) => [twin?.resolve(snapshot), resolve(snapshot)],
        reject: (error) => [twin?.reject(error), reject(error)],
      });
      if (this.#status === "open") this.#channel.send(text);
      else this.#channel.retries.hurry();
    });
  }

  /** Ends the pause between two attempts to connect, for a person who asks to try again. */
  retry(): void {
    this.#channel.retries.holdOff(0);
    this.#channel.retries.hurry();
  }

  close(): void {
    this.#end();
  }

  #become(status: ConnectionStatus, refusal?: Refusal): void {
    clearTimeout(this.#nudge);
    this.#status = status;
    this.#options.onStatus?.(status, refusal);
  }

  #receive(frame: Frame): void {
    if (frame.type === "view") this.#receiveView(frame);
    else if (frame.type !== "refused") return;
    else if (isPassing(frame.error)) {
      this.#channel.redial();
      this.#become("reconnecting");
    } else this.#answered(frame.id)?.reject(new RefusedError(frame.error, frame.retryAfter));
  }

  #receiveView(frame: ViewFrame): void {
    if (this.#status !== "open") {
      for (const { text } of this.#unanswered.values()) this.#channel.send(text);
      this.#become("open");
    }
    this.#answered(frame.ack)?.resolve({ seq: frame.seq, view: frame.view });
    // A server that greets but can't store is still failing, and must not be hurried.
    if (this.#unanswered.size === 0) this.#channel.retries.succeeded();
    clearTimeout(this.#nudge);
    if (this.#status === "closed") return;
    if (waitsOnSomeone(frame)) this.#nudgeAfter(FIRST_NUDGE);
    this.#options.onFrame(frame);
  }

  #answered(id = ""): Unanswered | undefined {
    const command = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    return command;
  }

  /** A sleeping game can't notice that a player's phone has died, so those who wait wake it, five times at most. */
  #nudgeAfter(delay: number): void {
    if (delay > 16 * FIRST_NUDGE) return;
    this.#nudge = setTimeout(() => {
      if (!isHidden()) this.#api.game(this.#game).catch(() => {});
      this.#nudgeAfter(delay * 2);
    }, delay);
  }

  #end(cause?: RefusedError): void {
    if (this.#status === "closed") return;
    this.#channel.close();
    for (const { reject } of this.#unanswered.values()) reject(cause ?? new Error("The connection is closed."));
    this.#unanswered.clear();
    this.#become("closed", cause?.refusal);
  }
}
