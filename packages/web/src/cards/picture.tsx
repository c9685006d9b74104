import type { Card } from "@briscola/rules";
import { cardNames, useKit } from "@briscola/widget/shell";
import type { VNode } from "preact";

export const imageOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** A card of the chosen deck, or with null its back. */
export function Picture({ card }: { readonly card: Card | null }): VNode {
  const { deck, settings } = useKit();
  const src = imageOf(card ? deck.face(card) : deck.back);
  return <img class="card" src={src} alt={card ? cardNames(settings).card(card) : ""} draggable={false} />;
}
