import type { View } from "@briscola/protocol";
import type { Seat } from "@briscola/rules";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ReplayProps } from "../app.tsx";
import { useWidget } from "../host/context.ts";
import { playedGames } from "../store/games.ts";
import type { RecordedGame } from "./record/use-record.ts";
import { viewOf } from "./timeline.ts";
import { type Cursor, useCursor } from "./use-cursor.ts";
import { useEvents } from "./use-events.ts";

/** What every part of the viewer works from: the game, where it stands, and through whose eyes it is seen. */
export interface Watch extends RecordedGame, Cursor {
  /** What the table shows. */
  readonly view: View;
  /** Null when all hands lie open. */
  readonly seat: Seat | null;
  /** Where this browser sat, if it played. */
  readonly own: Seat | null;
  readonly bottom: Seat;
  lookFrom(seat: Seat | null): void;
}

export interface WatchProps {
  readonly watch: Watch;
}

/** Follows the attributes `seat` and `at`, and tells the page of every change. */
export function useWatch(game: RecordedGame, asked: Omit<ReplayProps, "source">): Watch {
  const { server } = useWidget();
  const cursor = useCursor(game, asked.at, asked.requests.at);
  const { stop } = cursor;
  const [chosen, lookFrom] = useState(asked.seat);
  useLayoutEffect(() => lookFrom(asked.seat), [asked.requests.seat]);
  const seat = chosen !== null && chosen < stop.state.rules.players ? chosen : null;
  const own = useMemo(() => playedGames(server).find(({ id }) => id === game.id)?.you ?? null, [server, game.id]);
  const view = viewOf(stop, seat);
  const watch = { ...game, ...cursor, view, seat, own, bottom: seat ?? own ?? 0, lookFrom };
  useEvents(watch);
  return watch;
}
