/** One game's socket, and what this browser does by itself on hearing from it. */
import { Connection, type ConnectionStatus } from "@briscola/client";
import type { Command, GameEvent, Presence, Refusal, Snapshot, View, ViewFrame } from "@briscola/protocol";
import type { Seat } from "@briscola/rules";
import { useEffect, useRef, useState } from "preact/hooks";
import { useWidget } from "../host/context.ts";
import { entropyFor, forgetGame, noteSeated, playedGames, rememberGame } from "../store/games.ts";
import { apiFor, guestName, passKeyOn, rememberedName } from "../store/identity.ts";

/** The game as the server last told it. The table may still be showing an earlier moment. */
export interface Game {
  readonly view: View;
  readonly presence: Presence;
  /** When the server sent this view, by its own clock. */
  readonly sentAt: number;
  /** Since this page connected, the events that no view tells: a watcher's way to the rematch, and who was told no. */
  readonly heard: readonly GameEvent[];
  /** This browser had a seat, and didn't give it up itself. */
  readonly hasLostSeat: boolean;
  /** The server's time, whatever is done to this device's clock. */
  now(): number;
  /** Resolves to null if it is refused, which the player is then told. */
  send(command: Command): Promise<Snapshot | null>;
  /** Takes a seat, or moves to one, or changes one's name. Resolves to whether it worked. */
  sit(name: string, seat?: Seat): Promise<boolean>;
}

export interface GameProps {
  readonly game: Game;
}

interface Listeners {
  onFrame(frame: ViewFrame): void;
  onError(error: unknown): void;
}

interface Line {
  readonly status: ConnectionStatus;
  readonly refusal?: Refusal;
}

type Memory = Pick<Game, "heard" | "hasLostSeat">;

function gameOf(server: string, { view, presence, now }: ViewFrame, send: Game["send"], memory: Memory): Game {
  const skew = now - performance.now();
  async function sit(name: string, seat?: Seat): Promise<boolean> {
    // A seat keeps the entropy that it was taken with, perhaps on another device.
    const entropy = view.you === null ? entropyFor(server, view.id, view.commitment ?? "") : undefined;
    const isSeated = Boolean(await send({ type: "sit", name, seat, entropy }));
    if (isSeated && entropy) noteSeated(server, view.id, true);
    return isSeated;
  }
  return { ...memory, view, presence, sentAt: now, now: () => performance.now() + skew, send, sit };
}

const ownHold = (view?: View) => view?.holds?.find(({ yours }) => yours);

function remember(server: string, { view }: ViewFrame, hadSeat: boolean): void {
  if (view.you === null && view.status === "waiting") noteSeated(server, view.id, false);
  if (view.rematch) passKeyOn(server, view.id, view.rematch.game);
  if (view.you !== null || view.hosting) rememberGame(server, view);
  else if (hadSeat) forgetGame(server, view.id);
}

/** Connects for as long as the component lives. `game` is null until the server has spoken. */
export function useGame(id: string, listeners: Listeners): Line & { readonly game: Game | null; retry(): void } {
  const { server } = useWidget();
  const [game, setGame] = useState<Game | null>(null);
  const [line, setLine] = useState<Line>({ status: "connecting" });
  const [attempt, setAttempt] = useState(0);
  const connection = useRef<Connection | null>(null);
  const latest = useRef(listeners);
  latest.current = listeners;

  useEffect(() => {
    let before: Game | undefined;
    let hadSeat = typeof playedGames(server).find((played) => played.id === id)?.you === "number";
    const unanswered = new Map<string, Promise<Snapshot | null>>();

    /** On a slow line people press again. That is the same wish, and gets the same answer. */
    function send(command: Command): Promise<Snapshot | null> {
      const wish = JSON.stringify(command);
      const answer =
        unanswered.get(wish) ??
        (connection.current as Connection)
          .send(command)
          .catch((error: unknown) => {
            latest.current.onError(error);
            return null;
          })
          .finally(() => unanswered.delete(wish));
      unanswered.set(wish, answer);
      return answer;
    }
    function onFrame(frame: ViewFrame): void {
      const { view, events } = frame;
      const hasLeft = [...unanswered.keys()].some((wish) => /"(leave|resign)"/.test(wish));
      const next = gameOf(server, frame, send, {
        heard: [...(before?.heard ?? []), ...events.filter(({ type }) => /rematch|declined/.test(type))],
        hasLostSeat: view.you === null && (hadSeat ? !hasLeft : Boolean(before?.hasLostSeat)),
      });
      remember(server, frame, hadSeat);
      setGame(next);
      latest.current.onFrame(frame);
      // Someone who has a table open wants the seat that is held for them.
      const hold = !ownHold(before?.view) && ownHold(view);
      if (hold) void next.sit(hold.name ?? rememberedName() ?? guestName());
      [before, hadSeat] = [next, view.you !== null];
    }
    function onStatus(status: ConnectionStatus, refusal?: Refusal): void {
      if (refusal?.reason === "no-such-game") forgetGame(server, id);
      setLine((known) => ({ status, refusal: refusal ?? (status === known.status ? known.refusal : undefined) }));
    }
    try {
      connection.current = new Connection(apiFor(server, id), id, { onFrame, onStatus });
    } catch {
      // The browser won't even try: the server's address is malformed, or is plain HTTP on a secure page.
      return onStatus("closed");
    }
    onStatus("connecting");
    return () => connection.current?.close();
  }, [server, id, attempt]);

  const retry = () => (line.status === "closed" ? setAttempt(attempt + 1) : connection.current?.retry());
  return { game, ...line, retry };
}
