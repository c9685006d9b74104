/** Keys and swipes. Both are heard on the viewer itself, so a page around it keeps its own. */
import { useRef } from "preact/hooks";
import type { Stride } from "./timeline.ts";
import type { Watch } from "./use-watch.ts";

const STRIDES: Record<string, readonly [Stride, 1 | -1]> = {
  ArrowLeft: ["card", -1],
  ArrowRight: ["card", 1],
  ArrowUp: ["trick", -1],
  ArrowDown: ["trick", 1],
  PageUp: ["deal", -1],
  PageDown: ["deal", 1],
  Home: ["game", -1],
  End: ["game", 1],
};

/** Pixels sideways that make a swipe. */
const SWIPE = 40;

export function onReplayKey(event: KeyboardEvent, watch: Watch): void {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // The review is text to scroll through.
  if (/Up|Down/.test(key) && target instanceof Element && target.matches(".review")) return;
  const stride = STRIDES[key];
  if (stride) watch.stride(...stride);
  else if (key === " " && !(target instanceof Element && target.closest("button, a"))) watch.toggle();
  else if (/^\d$/.test(key) && Number(key) <= watch.view.rules.players) watch.lookFrom(key === "0" ? null : +key - 1);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** A swipe to the left brings the next card, as it would the next page. */
export function useSwipe({ stride }: Watch): Record<"onPointerDown" | "onPointerUp", (event: PointerEvent) => void> {
  const start = useRef<PointerEvent | null>(null);
  return {
    onPointerDown(event) {
      const isInDialog = event.target instanceof Element && event.target.closest(".veil");
      start.current = event.isPrimary && !isInDialog ? event : null;
    },
    onPointerUp({ clientX, clientY }) {
      const from = start.current;
      start.current = null;
      if (!from) return;
      const sideways = clientX - from.clientX;
      if (Math.abs(sideways) > Math.max(SWIPE, Math.abs(clientY - from.clientY))) stride("card", sideways < 0 ? 1 : -1);
    },
  };
}
