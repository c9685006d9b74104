import type { Card } from "@briscola/rules";
import type { VNode } from "preact";
import { Picture } from "./picture.tsx";

/** A hand of cards, for decoration. */
export const Fan = ({ cards }: { readonly cards: readonly (Card | null)[] }): VNode => (
  <div class="fan" aria-hidden="true">
    {cards.map((card, index) => (
      <span key={index} style={{ "--place": `${index - (cards.length - 1) / 2}` }}>
        <Picture card={card} />
      </span>
    ))}
  </div>
);
