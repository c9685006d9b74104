import { isMoveEvent } from "@briscola/game";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWidget } from "../host/context.ts";
import type { Moment } from "../table/beats.ts";
import { stretchOf } from "../table/playback.ts";
import type { Game } from "./record/use-record.ts";
import { endsTrick, type Stop, type Stride, stopAt, strideFrom, viewOf } from "./timeline.ts";

/** Milliseconds that a stop stays in sight while playing, at the normal pace. */
const HOLD = { start: 250, card: 950, trick: 1900, deal: 3500 };

/** Where a replay stands, and the ways to move it. */
export interface Cursor {
  readonly stop: Stop;
  /** How the table got here: a single step on is animated. */
  readonly moment: Moment;
  /** At the end of a live game, playing is waiting for the next move. */
  readonly isPlaying: boolean;
  seek(stop: Stop): void;
  stride(stride: Stride, direction: 1 | -1): void;
  toggle(): void;
}

const holdOf = (stop: Stop): number =>
  stop.deal.phase === "over" ? HOLD.deal : endsTrick(stop) || stop.event.type === "dealt" ? HOLD.trick : HOLD.card;

/** Starts at the event `at`, or else at the first deal, or in a live game at the present. */
export function useCursor({ stops, isLive }: Game, at: number | null): Cursor {
  const { settings, emit } = useWidget();
  const placed = (stop: Stop, from?: Stop) => ({
    seq: stop.event.seq,
    isStep: from?.index === stop.index - 1,
    isPlaying: isLive && stop === stops.at(-1),
    hasJustStarted: false,
  });
  const asked = () => placed(stopAt(stops, at ?? (isLive ? Infinity : 0)));
  const [place, setPlace] = useState(asked);
  const lastAsked = useRef(at);
  useLayoutEffect(() => {
    if (lastAsked.current !== at) setPlace(asked());
    lastAsked.current = at;
  }, [at]);

  const stop = stopAt(stops, place.seq);
  const next = stops[stop.index + 1];
  const isPlaying = place.isPlaying && (isLive || next !== undefined);

  useEffect(() => {
    if (!isPlaying || !next) return;
    const hold = (place.hasJustStarted ? HOLD.start : holdOf(stop)) * stretchOf(settings.pace, viewOf(stop, null));
    const onward = { ...placed(next, stop), isPlaying };
    const timer = setTimeout(() => setPlace((current) => (current === place ? onward : current)), hold);
    return () => clearTimeout(timer);
  }, [place, isPlaying, next?.event.seq, settings.pace]);

  useLayoutEffect(() => {
    if (!place.isStep) return;
    const view = viewOf({ ...stop, isRunning: true }, null);
    const { event } = stop;
    if (isMoveEvent(event)) emit("briscola-move", { move: event, view });
    if (view.result) emit("briscola-end", { result: view.result, view });
  }, [place.seq]);

  const moveBy = (find: (from: Stop) => Stop) =>
    setPlace(({ seq }) => placed(find(stopAt(stops, seq)), stopAt(stops, seq)));
  return {
    stop,
    moment: !place.isStep ? "still" : stop.event.type === "dealt" ? "deal" : "move",
    isPlaying,
    seek: (target) => moveBy(() => target),
    stride: (stride, direction) => moveBy((from) => strideFrom(stops, from, stride, direction)),
    toggle: () =>
      setPlace(
        next || isLive
          ? { ...place, isPlaying: !isPlaying, hasJustStarted: true }
          : { ...placed(stopAt(stops, 0)), isPlaying: true },
      ),
  };
}
