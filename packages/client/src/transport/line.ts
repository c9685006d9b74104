/** One socket's life: it opens, is watched by a heartbeat, and ends exactly once. */

const PING_EVERY = 20_000;
const ANSWER_WITHIN = 5_000;
const OPEN_WITHIN = 10_000;

export class Line<Frame> {
  readonly #socket: WebSocket;
  readonly #onLost: () => void;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, subprotocols: string[], onFrame: (frame: Frame) => void, onLost: () => void) {
    this.#onLost = onLost;
    this.#socket = new WebSocket(url, subprotocols);
    this.#heartbeat = setInterval(() => this.probe(), PING_EVERY);
    this.#expectAnswer(OPEN_WITHIN);
    // The first ping tells the server that this socket keeps a heartbeat, so that silence means it has gone.
    this.#socket.onopen = () => this.probe();
    this.#socket.onclose = this.#socket.onerror = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      clearTimeout(this.#silence);
      this.#silence = undefined;
      if (data !== "pong") onFrame(JSON.parse(data));
    };
  }

  /** Everything sent gets an answer, so a socket that stays silent afterwards is dead. */
  send(text: string): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#expectAnswer(ANSWER_WITHIN);
  }

  probe(): void {
    this.send("ping");
  }

  close(): void {
    clearInterval(this.#heartbeat);
    clearTimeout(this.#silence);
    this.#socket.onopen = this.#socket.onclose = this.#socket.onerror = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #expectAnswer(within: number): void {
    this.#silence ??= setTimeout(() => this.#lose(), within);
  }

  #lose(): void {
    this.close();
    this.#onLost();
  }
}
