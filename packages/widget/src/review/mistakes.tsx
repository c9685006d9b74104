import type { CardReview } from "@briscola/analysis";
import { reviewWords } from "@briscola/words/review";
import type { VNode } from "preact";
import { useStyles, useWords } from "../host/context.ts";
import { nameIn } from "../replay/outcome.ts";
import { stopAt } from "../replay/timeline.ts";
import type { WatchProps } from "../replay/use-watch.ts";
import { CardPicture } from "../ui/card.tsx";
import { useCardNames } from "../words/cards.ts";
import css from "./judgement.css?inline";
import { signedPercent } from "./percent.ts";

interface MistakesProps extends WatchProps {
  readonly mistakes: readonly CardReview[];
  onPick(): void;
}

/** A deal's real mistakes. Each leads to its place on the table. */
export function Mistakes({ watch, mistakes, onPick }: MistakesProps): VNode {
  useStyles(css);
  const words = useWords(reviewWords);
  const names = useCardNames();

  function show({ seq }: CardReview): void {
    watch.seek(stopAt(watch.stops, seq));
    onPick();
  }

  return (
    <section class="review-mistakes">
      <h3>{words.mistakes({ count: mistakes.length })}</h3>
      {mistakes.map((mistake) => (
        <button
          key={mistake.seq}
          type="button"
          aria-current={mistake.seq === watch.stop.event.seq || undefined}
          onClick={() => show(mistake)}
        >
          <CardPicture card={mistake.card} />
          <span class="who">
            <b>
              {words.inTrick({ trick: stopAt(watch.stops, mistake.seq).trick, name: nameIn(watch.view, mistake.seat) })}
            </b>
            <small>{words.instead({ card: names.card(mistake.best) })}</small>
          </span>
          <b class="mistake-word">{signedPercent(-mistake.cost)}</b>
        </button>
      ))}
    </section>
  );
}
