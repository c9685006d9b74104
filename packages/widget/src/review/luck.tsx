import type { DealReview, Verdict } from "@briscola/analysis";
import type { View } from "@briscola/protocol";
import { reviewWords } from "@briscola/words/review";
import type { VNode } from "preact";
import { useStyles, useWidget, useWords } from "../host/context.ts";
import { namesIn } from "../replay/outcome.ts";
import css from "./luck.css?inline";
import { signedPercent } from "./percent.ts";

interface LuckProps {
  readonly view: View;
  readonly deal: DealReview;
  /** The deal's sides, as the chart has them. */
  readonly order: readonly number[];
}

/** What decided it for the side that came out ahead. */
const causeOf = ({ cards, play }: Verdict): "play" | "both" | "cards" | "despite" =>
  play >= cards ? "play" : play >= cards / 3 ? "both" : play > -0.05 ? "cards" : "despite";

/** How much of a deal's result was the cards, and how much the play. */
export function Luck({ view, deal: { sides, verdicts }, order }: LuckProps): VNode {
  useStyles(css);
  const { lang } = useWidget().settings;
  const words = useWords(reviewWords).luck;
  const rows = order.map((side) => ({ names: namesIn(view, sides[side] ?? [], lang), ...(verdicts[side] as Verdict) }));
  const winner = rows.find(({ result }) => result === 1);
  const scale = Math.max(0.5, ...rows.flatMap(({ cards, play }) => [Math.abs(cards), Math.abs(play)]));

  const bar = (label: string, value: number) => (
    <div>
      <dt>{label}</dt>
      <dd>
        <span class="luck-bar" data-lost={value < 0 || null} style={{ "--size": `${Math.abs(value) / scale}` }} />
        <b>{signedPercent(value)}</b>
      </dd>
    </div>
  );
  return (
    <section class="review-luck">
      <h3>{words.title}</h3>
      {winner && <p>{words.causes[causeOf(winner)]({ names: winner.names })}</p>}
      {rows.map(({ names, cards, play }, row) => (
        <div key={row}>
          <p class="luck-side">{names}</p>
          <dl>
            {bar(words.cards, cards)}
            {bar(words.play, play)}
          </dl>
        </div>
      ))}
    </section>
  );
}
