/** What the review says of one card. */
import type { CardReview } from "@briscola/analysis";
import { reviewWords } from "@briscola/words/review";
import type { VNode } from "preact";
import { useStyles, useWords } from "../host/context.ts";
import { CardPicture } from "../ui/card.tsx";
import { useCardNames } from "../words/cards.ts";
import css from "./judgement.css?inline";
import { percent, shows } from "./percent.ts";

interface JudgementProps {
  readonly judgement: CardReview;
}

export function MistakeMark({ style }: { readonly style?: Record<"left" | "top", string> }): VNode {
  useStyles(css);
  return <b class="mistake-mark" style={style} role="img" aria-label={useWords(reviewWords).mistake} />;
}

/** In a sentence. A cost that isn't a mistake is small or unsure, and is put as such. */
export function Remark({ judgement: { best, cost, isMistake, options } }: JudgementProps): VNode {
  useStyles(css);
  const words = useWords(reviewWords);
  const card = useCardNames().card(best);
  if (options.length === 1) return <span>{words.onlyCard}</span>;
  if (!shows(cost)) return <span>{cost > 0 ? words.asGood : words.bestCard}</span>;
  if (!isMistake) return <span>{words.perhaps({ card, cost: percent(cost) })}</span>;
  return (
    <span>
      <b class="mistake-word">{words.mistake}.</b> {words.better({ card, cost: percent(cost) })}
    </span>
  );
}

/** Every card that the player held, with the chance of winning that it left. */
export function CardChances({ judgement: { card, best, options, isMistake } }: JudgementProps): VNode {
  useStyles(css);
  const words = useWords(reviewWords);
  return (
    <ul class="judged-cards">
      {options.map((option) => (
        <li key={option.card} data-played={option.card === card || null}>
          <CardPicture card={option.card} />
          {option.card === card && isMistake && <MistakeMark />}
          <b>{percent(option.chance)}</b>
          <small>{option.card === card ? words.played : option.card === best && words.best}</small>
        </li>
      ))}
    </ul>
  );
}
