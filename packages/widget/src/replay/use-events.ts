import { isMoveEvent } from "@briscola/game";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWidget } from "../host/context.ts";
import { viewOf } from "./timeline.ts";
import type { Watch } from "./use-watch.ts";

/** Tells the page what a replay shows. */
export function useEvents({ stop, moment, view, seat, own, isLive, isFollowing }: Watch): void {
  const { emit, back } = useWidget();
  const at = stop.event.seq;
  const wasFollowing = useRef(false);
  // A replay that was opened from the table comes after the end, which the page must not hear of twice.
  const isEndNews = useRef(!back || isLive);

  useLayoutEffect(() => {
    if (moment === "still" && !wasFollowing.current) return;
    const seen = viewOf({ ...stop, isRunning: true }, null);
    if (moment === "move" && isMoveEvent(stop.event)) emit("briscola-move", { move: stop.event, view: seen });
    if (!seen.result || !isEndNews.current) return;
    isEndNews.current = !back;
    emit("briscola-end", { result: seen.result, view: { ...seen, you: own } });
  }, [at]);

  useLayoutEffect(() => {
    wasFollowing.current = isFollowing;
    emit("briscola-position", { at, seat, view, live: isFollowing });
  }, [at, seat, isFollowing]);
}
