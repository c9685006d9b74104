import type { Profile } from "@briscola/protocol";
import { useKit, useWords } from "@briscola/widget/shell";
import { playerWords } from "@briscola/words/player";
import type { VNode } from "preact";
import { dateOf } from "../history/when.ts";

/** A rating, game by game. The drawing stretches to any width, so its labels are outside it. */
export function Chart({ points }: { readonly points: Profile["charts"][string] }): VNode | null {
  const words = useWords(playerWords);
  const { lang } = useKit().settings;
  const [first, last] = [points[0], points.at(-1)];
  const ratings = points.map(({ rating }) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  if (!first || !last || low === high) return null;
  const [start, end] = [dateOf(first.at, lang), dateOf(last.at, lang)];
  const line = ratings.map((rating, game) => `${game},${high - rating}`).join(" ");
  const [width, height] = [ratings.length - 1, high - low];
  const summary = words.ratings.chart({ first: first.rating, start, last: last.rating, end, low, high });
  return (
    <div class="chart soft" role="img" aria-label={summary}>
      <div class="scale">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,${height} ${line} ${width},${height}`} />
        <polyline points={line} />
      </svg>
      <div class="dates">
        <span>{start}</span>
        <span>{end !== start && end}</span>
      </div>
    </div>
  );
}
