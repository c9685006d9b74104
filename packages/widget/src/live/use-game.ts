/** One game's socket, and what this browser does by itself on hearing from it. */
import { Connection, type ConnectionStatus } from "@briscola/client";
import type { Command, Presence, Refusal, Snapshot, View, ViewFrame } from "@briscola/protocol";
import type { Seat } from "@briscola/rules";
import { useEffect, useRef, useState } from "preact/hooks";
import { useWidget } from "../host/context.ts";
import { entropyFor, forgetGame, noteSeated, rememberGame } from "../store/games.ts";
import { apiFor, rememberedName } from "../store/identity.ts";
import { guestName } from "./name.ts";

/** The game as the server last told it. The table may still be showing an earlier moment. */
export interface Game {
  readonly view: View;
  readonly presence: Presence;
  /** When the server sent this view, by its own clock. */
  readonly sentAt: number;
  /** The server's time, however wrong this device's clock is. */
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

function gameOf(server: string, { view, presence, now }: ViewFrame, send: Game["send"]): Game {
  const skew = now - Date.now();
  async function sit(name: string, seat?: Seat): Promise<boolean> {
    // A seat keeps the entropy that it was taken with, perhaps on another device.
    const entropy = view.you === null ? entropyFor(server, view.id, view.commitment ?? "") : undefined;
    const isSeated = Boolean(await send({ type: "sit", name, seat, entropy }));
    if (isSeated && entropy) noteSeated(server, view.id, true);
    return isSeated;
  }
  return { view, presence, sentAt: now, now: () => Date.now() + skew, send, sit };
}

/** Someone who opens a table wants the seat that is held for them, or that a bot has kept warm. */
function arrive({ view: { holds, seats, you }, sit, send }: Game): void {
  const hold = holds?.find(({ yours }) => yours);
  if (hold) void sit(hold.name ?? rememberedName() ?? guestName());
  else if (you !== null && seats[you]?.standIn && !document.hidden) void send({ type: "reclaim" });
}

function remember(server: string, { view, events }: ViewFrame): void {
  if (view.you === null && view.status === "waiting") noteSeated(server, view.id, false);
  if (view.you !== null || view.hosting) rememberGame(server, view);
  else if (events.some(({ type }) => /^(unseated|resigned|seat-moved)$/.test(type))) forgetGame(server, view.id);
}

/** Connects for as long as the component lives. `game` is null until the server has spoken. */
export function useGame(id: string, listeners: Listeners): Line & { readonly game: Game | null } {
  const { server } = useWidget();
  const [game, setGame] = useState<Game | null>(null);
  const [line, setLine] = useState<Line>({ status: "connecting" });
  const latest = useRef(listeners);
  latest.current = listeners;

  useEffect(() => {
    let connection: Connection;
    let hasArrived = false;
    const send: Game["send"] = (command) =>
      connection.send(command).catch((error: unknown) => {
        latest.current.onError(error);
        return null;
      });
    function onFrame(frame: ViewFrame): void {
      const next = gameOf(server, frame, send);
      remember(server, frame);
      setGame(next);
      latest.current.onFrame(frame);
      if (!hasArrived && frame.view.status !== "finished") arrive(next);
      hasArrived = true;
    }
    function onStatus(status: ConnectionStatus, refusal?: Refusal): void {
      if (refusal?.reason === "no-such-game") forgetGame(server, id);
      setLine((before) => ({ status, refusal: refusal ?? (status === before.status ? before.refusal : undefined) }));
    }
    try {
      connection = new Connection(apiFor(server, id), id, { onFrame, onStatus });
    } catch {
      // The browser won't even try: the server's address is malformed, or is plain HTTP on a secure page.
      return onStatus("closed");
    }
    return () => connection.close();
  }, [server, id]);

  return { game, ...line };
}
