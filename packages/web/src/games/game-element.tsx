import type { BriscolaAttributes, BriscolaEventDetails, BriscolaGameElement } from "@briscola/widget";
import { BACK, Icon, useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import { type ComponentChildren, h, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { navigate } from "../router.ts";

interface GameElementProps extends Pick<BriscolaAttributes, "game" | "replay" | "seat" | "at" | "panel"> {
  readonly record?: BriscolaGameElement["record"];
  /** The page's own bar leads away from here, so the table needs no way home. */
  readonly isUnderBar?: boolean;
  /** More for the element's slots. */
  readonly children?: ComponentChildren;
  onView?(detail: BriscolaEventDetails["briscola-view"]): void;
  onPosition?(detail: BriscolaEventDetails["briscola-position"]): void;
}

/** The element that other sites embed. Here, wherever it leads is a page with an address of its own. */
export function GameElement({ onView, onPosition, isUnderBar, children, ...attributes }: GameElementProps): VNode {
  const words = useWords(siteWords);
  const element = useRef<BriscolaGameElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const target = element.current;
    target?.addEventListener("briscola-view", ({ detail }) => onView?.(detail), listening);
    target?.addEventListener("briscola-position", ({ detail }) => onPosition?.(detail), listening);
    target?.addEventListener(
      "briscola-navigate",
      (event) => {
        event.preventDefault();
        const { to, id, panel } = event.detail;
        // From one table to the next, as to a rematch, the old one has nothing more to offer.
        navigate(`/${to === "game" ? "g" : "r"}/${id}${panel ? `?panel=${panel}` : ""}`, {
          replaces: to === "game" && Boolean(attributes.game),
        });
      },
      listening,
    );
    return () => listening.abort();
  }, [onView, onPosition]);

  const slotted = (
    <>
      {!isUnderBar && (
        <a slot="home" class="tool" href="/" aria-label={words.home} title={words.home}>
          <Icon path={BACK} />
        </a>
      )}
      <a slot="missing" class="button primary" href="/">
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
