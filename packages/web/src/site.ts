/** What every page shares. */
import type { View } from "@briscola/protocol";
import { nameOf } from "@briscola/widget/shell";
import { useLayoutEffect } from "preact/hooks";

export const SERVER: string = location.origin;

export const playersOf = ({ seats }: Pick<View, "seats">): string =>
  seats.flatMap((occupant, seat) => (occupant ? nameOf({ seats }, seat) : [])).join(", ");

/** Names the browser's tab. */
export function useTitle(title: string | null): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Briscola` : "Briscola";
  }, [title]);
}
