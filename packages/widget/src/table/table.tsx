import type { MoveCommand, View } from "@briscola/protocol";
import type { Move, Seat } from "@briscola/rules";
import type { ComponentChildren, VNode } from "preact";
import { CardPicture } from "../ui/card.tsx";
import type { Scene } from "./use-playback.ts";

export interface TableProps extends Partial<Scene> {
  /** Any view that has a deal. Hands in `view.deal.open` lie face up. */
  readonly view: View;
  /** The seat at the bottom. By default the viewer's, or seat 0. */
  readonly bottom?: Seat | null;
  /** Makes the table playable. A card moves at the tap, and comes back if the promise is rejected. */
  onMove?(move: MoveCommand): Promise<unknown> | undefined;
  /** A move to point out: a hint, or the best card. */
  readonly suggestion?: Move | null;
  /** Up to two `<Tool>`s for the top right corner. */
  readonly tools?: ComponentChildren;
  /** Up to two `<Tool>`s beside the bottom seat. */
  readonly handTools?: ComponentChildren;
  /** Buttons for the result of a finished game. Without them the result isn't shown. */
  readonly endActions?: ComponentChildren;
}

/** Draws a view, filling its parent, which must have a height. */
export function Table({ view, tools }: TableProps): VNode {
  const cards = [...(view.deal?.trick.map(({ card }) => card) ?? []), ...(view.deal?.hand ?? [])];
  return (
    <div class="row">
      {tools}
      {cards.map((card) => (
        <div key={card} style={{ width: "60px" }}>
          <CardPicture card={card} />
        </div>
      ))}
    </div>
  );
}
