import type { Command, Refusal, Snapshot, ViewFrame } from "@briscola/protocol";

export type ConnectionStatus = "connecting" | "open" | "reconnecting" | "closed";

export interface ConnectionOptions {
  /** Every view, starting with the current one. After a gap the first frame has no events. */
  onFrame(frame: ViewFrame): void;
  /** `refusal` says why the server won't connect, when it gave a reason. With "closed", it never will. */
  onStatus?(status: ConnectionStatus, refusal?: Refusal): void;
}

/** The way to one game, whether it runs on a server or in this page. */
export interface Transport {
  /** Resolves once the command is in the log. Rejects with a `RefusedError` if it is refused. */
  send(command: Command): Promise<Snapshot>;
  /** Ends a pause between two attempts to connect. */
  retry(): void;
  close(): void;
}

export type Connect = (options: ConnectionOptions) => Transport;
