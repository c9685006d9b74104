/** What every part of one `<briscola-game>` shares. */
import type { Deck } from "@briscola/cards";
import type { Level } from "@briscola/protocol";
import type { Area } from "@briscola/words/loading";
import { type Context, createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { BriscolaEventDetails, Destination } from "../public.ts";
import type { Preferences } from "../store/preferences.ts";
import { adoptStyles } from "./styles.ts";

export interface Widget {
  readonly root: ShadowRoot;
  /** With no slash at the end. */
  readonly server: string;
  /** The player's preferences, overruled by the element's attributes. */
  readonly settings: Preferences;
  /** The settings that attributes overrule, which the player therefore can't change. */
  readonly pinned: Partial<Preferences>;
  readonly deck: Deck;
  /** Of bots, if the page names one. */
  readonly level: Level | undefined;
  /** Sends a DOM event from the element. False if a listener cancelled it. */
  emit<T extends keyof BriscolaEventDetails>(type: T, detail: BriscolaEventDetails[T]): boolean;
  /** Lets the page go there, or else switches in place. */
  navigate(destination: Destination): void;
  /** In a replay that was opened in place: returns to the table. */
  readonly back: (() => void) | null;
}

export const WidgetContext: Context<Widget> = createContext(null as unknown as Widget);

export const useWidget = (): Widget => useContext(WidgetContext);

/** @example const words = useWords(tableWords); */
export const useWords = <T>(area: Area<T>): T => area.in(useWidget().settings.lang);

/**
 * Adds a style sheet to this element's shadow root, before the first paint.
 * @example import css from "./chart.css?inline"; useStyles(css);
 */
export function useStyles(css: string): void {
  const { root } = useWidget();
  useLayoutEffect(() => adoptStyles(root, css), [root, css]);
}
