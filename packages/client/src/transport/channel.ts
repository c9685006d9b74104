/** A socket that is opened again whenever it is lost, until the server says that there is no point. */
import type { Frame } from "@briscola/protocol";
import { SUBPROTOCOL } from "@briscola/protocol/terms";
import type { Api } from "../api.ts";
import { RefusedError } from "../errors.ts";
import { Retries } from "../retry.ts";
import { isHidden, onWaking } from "../waking.ts";
import { Line } from "./line.ts";

type RefusedFrame = Extract<Frame, { type: "refused" }>;

export interface ChannelOptions<F> {
  readonly api: Api;
  /** Under `/api`. */
  readonly path: string;
  onFrame(frame: F | RefusedFrame): void;
  /** It will be opened again. Told a second time if the cause comes to light later. */
  onLost(cause?: RefusedError): void;
  /** It won't. */
  onRefused(cause: RefusedError): void;
  /** An HTTP request that fails for the same cause, since a browser hides why a handshake did. */
  askWhy(): Promise<unknown>;
}

export class Channel<F extends { type: string }> {
  readonly retries: Retries;
  readonly #options: ChannelOptions<F>;
  readonly #closed = new AbortController();
  #line: Line<F | RefusedFrame> | null = null;
  #isOpen = false;

  constructor(options: ChannelOptions<F>) {
    this.#options = options;
    this.retries = new Retries(() => this.#dial(), this.#closed.signal);
    this.#dial();
    onWaking(() => this.#line?.probe(), this.#closed.signal);
  }

  send(text: string): void {
    this.#line?.send(text);
  }

  /** Gives up on the socket, and opens another after a pause. */
  redial(): void {
    this.#line?.close();
    this.#line = null;
    this.#isOpen = false;
    this.retries.failed();
  }

  close(): void {
    this.#closed.abort();
    this.#line?.close();
  }

  #dial(): void {
    const { api, path } = this.#options;
    const subprotocols = [SUBPROTOCOL, "explain", ...(isHidden() ? ["unattended"] : [])];
    this.#line = new Line(
      `${api.server.replace(/^http/, "ws")}/api${path}/ws`,
      api.key ? [...subprotocols, `key.${api.key}`] : subprotocols,
      (frame) => this.#receive(frame),
      () => this.#lose(),
    );
  }

  #receive(frame: F | RefusedFrame): void {
    if (!this.#isOpen && frame.type === "refused") {
      const { error, retryAfter } = frame as RefusedFrame;
      this.redial();
      this.#heed(new RefusedError(error, retryAfter));
    } else {
      this.#isOpen = true;
      this.#options.onFrame(frame);
    }
  }

  #lose(): void {
    if (!this.#isOpen) this.#options.askWhy().catch((error) => error instanceof RefusedError && this.#heed(error));
    this.redial();
    this.#options.onLost();
  }

  #heed(cause: RefusedError): void {
    if (this.#isOpen || this.#closed.signal.aborted) return;
    if (cause.refusal.code === "unavailable") {
      this.retries.holdOff(cause.retryAfter);
      this.#options.onLost(cause);
    } else {
      this.close();
      this.#options.onRefused(cause);
    }
  }
}
