import type { Card } from "@briscola/rules";
import { tableWords } from "@briscola/words/table";
import type { VNode } from "preact";
import { useWords } from "../../host/context.ts";
import { CardPicture } from "../../ui/card.tsx";
import { useCardNames } from "../../words/cards.ts";
import type { Piece } from "./pieces.ts";
import { Sprite } from "./sprite.tsx";

interface HandProps {
  readonly pieces: readonly Piece[];
  readonly isTurn: boolean;
  readonly suggested: Card | null;
  pointsOf(card: Card): number;
  onPlay(card: Card): void;
}

/** The viewer's cards, as buttons. They stay in the tab order out of turn, so that they can be read. */
export function Hand({ pieces, isTurn, suggested, pointsOf, onPlay }: HandProps): VNode {
  const words = useWords(tableWords);
  const names = useCardNames();

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would be a box of its own among the placed cards
    <div class="hand" role="group" aria-label={words.yourHand}>
      {pieces.map(
        ({ card, ...piece }, index) =>
          card && (
            <Sprite key={piece.key} piece={piece} class={card === suggested ? "suggested" : ""}>
              <button
                type="button"
                aria-label={names.card(card)}
                aria-disabled={!isTurn}
                aria-keyshortcuts={`${index + 1}`}
                onClick={() => isTurn && onPlay(card)}
              >
                <CardPicture card={card} points={pointsOf(card)} silent />
              </button>
            </Sprite>
          ),
      )}
    </div>
  );
}
