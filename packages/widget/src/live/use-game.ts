/** One game, over any transport: its latest view, and the way to send it commands. */
import type { Connect, ConnectionStatus, Transport } from "@briscola/client/transport";
import type { Command, Presence, Refusal, Snapshot, View, ViewFrame } from "@briscola/protocol";
import { useEffect, useRef, useState } from "preact/hooks";

/** The game as its latest frame told it. The table may still be showing an earlier moment. */
export interface ConnectedGame {
  readonly view: View;
  readonly presence: Presence;
  /** When this view was sent, by the game's clock. */
  readonly sentAt: number;
  /** The game's time, whatever is done to this device's clock. */
  now(): number;
  /** Resolves to null if it is refused, which `onError` is then told. */
  send(command: Command): Promise<Snapshot | null>;
  /** Whether such a command is unanswered. It still is while the frame that answers it is heard. */
  isSending(type: Command["type"]): boolean;
}

export interface GameListeners {
  onFrame(frame: ViewFrame, game: ConnectedGame): void;
  onError(error: unknown): void;
}

export interface GameConnection<Game = ConnectedGame> {
  /** Null until the first frame. */
  readonly game: Game | null;
  readonly status: ConnectionStatus;
  readonly refusal?: Refusal;
  retry(): void;
}

/** Connects for as long as the component lives, and anew whenever `connect` is another function. */
export function useGame(connect: Connect, listeners: GameListeners): GameConnection {
  const [game, setGame] = useState<ConnectedGame | null>(null);
  const [health, setHealth] = useState<Pick<GameConnection, "status" | "refusal">>({ status: "connecting" });
  const [attempt, setAttempt] = useState(0);
  const transport = useRef<Transport | null>(null);
  const latest = useRef(listeners);
  latest.current = listeners;

  useEffect(() => {
    const unanswered = new Map<string, Promise<Snapshot | null>>();
    const isSending = (type: Command["type"]) => [...unanswered.keys()].some((text) => JSON.parse(text).type === type);

    /** On a slow line people press again. That is the same command, and gets the same answer. */
    function send(command: Command): Promise<Snapshot | null> {
      const text = JSON.stringify(command);
      const answer =
        unanswered.get(text) ??
        (transport.current as Transport)
          .send(command)
          .catch((error: unknown) => {
            latest.current.onError(error);
            return null;
          })
          .finally(() => unanswered.delete(text));
      unanswered.set(text, answer);
      return answer;
    }
    function onFrame(frame: ViewFrame): void {
      const { view, presence, now } = frame;
      const skew = now - performance.now();
      const next = { view, presence, sentAt: now, now: () => performance.now() + skew, send, isSending };
      setGame(next);
      latest.current.onFrame(frame, next);
    }
    function onStatus(status: ConnectionStatus, refusal?: Refusal): void {
      setHealth((known) => ({ status, refusal: refusal ?? (status === known.status ? known.refusal : undefined) }));
    }
    try {
      transport.current = connect({ onFrame, onStatus });
    } catch {
      // The browser won't even try, as when a server's address is malformed, or is plain HTTP on a secure page.
      return onStatus("closed");
    }
    onStatus("connecting");
    return () => transport.current?.close();
  }, [connect, attempt]);

  const retry = () => (health.status === "closed" ? setAttempt(attempt + 1) : transport.current?.retry());
  return { game, ...health, retry };
}
