import type { BriscolaAttributes, BriscolaEventDetails, BriscolaGameElement } from "@briscola/widget";
import { h, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { navigate } from "../router.ts";

interface GameProps extends Pick<BriscolaAttributes, "game" | "replay" | "seat" | "at"> {
  readonly record?: BriscolaGameElement["record"];
  onView?(detail: BriscolaEventDetails["briscola-view"]): void;
  onPosition?(detail: BriscolaEventDetails["briscola-position"]): void;
}

/** The element that other sites embed. Here, wherever it leads is a page with an address of its own. */
export function Game({ onView, onPosition, ...attributes }: GameProps): VNode {
  const element = useRef<BriscolaGameElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const game = element.current;
    game?.addEventListener("briscola-view", ({ detail }) => onView?.(detail), listening);
    game?.addEventListener("briscola-position", ({ detail }) => onPosition?.(detail), listening);
    game?.addEventListener(
      "briscola-navigate",
      (event) => {
        event.preventDefault();
        navigate(`/${event.detail.to === "game" ? "g" : "r"}/${event.detail.id}`);
      },
      listening,
    );
    return () => listening.abort();
  }, [onView, onPosition]);
  return <>{h("briscola-game", { ...attributes, ref: element })}</>;
}
