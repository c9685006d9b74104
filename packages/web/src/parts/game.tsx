import type { BriscolaAttributes, BriscolaEventDetails, BriscolaGameElement } from "@briscola/widget";
import { BACK, Icon } from "@briscola/widget/shell";
import { type ComponentChildren, h, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { navigate } from "../router.ts";
import { useSite } from "../site.ts";

interface GameProps extends Pick<BriscolaAttributes, "game" | "replay" | "seat" | "at"> {
  readonly record?: BriscolaGameElement["record"];
  /** The page's own bar leads away from here, so the table needs no way home. */
  readonly isUnderBar?: boolean;
  /** More for the element's slots. */
  readonly children?: ComponentChildren;
  onView?(detail: BriscolaEventDetails["briscola-view"]): void;
  onPosition?(detail: BriscolaEventDetails["briscola-position"]): void;
}

/** The element that other sites embed. Here, wherever it leads is a page with an address of its own. */
export function Game({ onView, onPosition, isUnderBar, children, ...attributes }: GameProps): VNode {
  const { words } = useSite();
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
        const { to, id } = event.detail;
        // From one table to the next, as to a rematch, the old one has nothing more to offer.
        navigate(`/${to === "game" ? "g" : "r"}/${id}`, { replaces: to === "game" && Boolean(attributes.game) });
      },
      listening,
    );
    return () => listening.abort();
  }, [onView, onPosition]);

  const slotted = (
    <>
      {!isUnderBar && (
        <a slot="home" class="round" href="/" aria-label={words.home} title={words.home}>
          <Icon path={BACK} />
        </a>
      )}
      <a slot="missing" class="button gold" href="/">
        {words.missing.play}
      </a>
      {children}
    </>
  );
  return <>{h("briscola-game", { ...attributes, ref: element }, slotted)}</>;
}

/** A replay takes keys only when it has the focus, and on a page of its own nothing else wants it. */
export const focusReplay = (): void =>
  document.querySelector("briscola-game")?.shadowRoot?.querySelector<HTMLElement>(".replay")?.focus();
