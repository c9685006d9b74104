/** What every page shares. */
import type { Deck } from "@briscola/cards";
import type { View } from "@briscola/protocol";
import { nameOf, type Preferences } from "@briscola/widget/shell";
import type { SiteWords } from "@briscola/words/site";
import { type Context, createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

export const SERVER: string = location.origin;

interface Site {
  readonly settings: Preferences;
  readonly deck: Deck;
  readonly words: SiteWords;
}

export const SiteContext: Context<Site> = createContext(null as unknown as Site);

export const useSite = (): Site => useContext(SiteContext);

export const playersOf = ({ seats }: Pick<View, "seats">): string =>
  seats.flatMap((occupant, seat) => (occupant ? nameOf({ seats }, seat) : [])).join(", ");

/** Names the browser's tab. */
export function useTitle(title: string | null): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Briscola` : "Briscola";
  }, [title]);
}
