import type { Profile } from "@briscola/protocol";
import { Icon, useKit, useWords } from "@briscola/widget/shell";
import { playerWords } from "@briscola/words/player";
import type { ComponentChildren, VNode } from "preact";
import { NEXT } from "../icons.ts";
import { Chart } from "./chart.tsx";
import { ESTABLISHED, ladderAddress, poolName } from "./pools.ts";

interface RatingsProps extends Pick<Profile, "ratings" | "charts"> {
  /** Shown to someone who has none. Without it, nothing is. */
  readonly ifNone?: ComponentChildren;
}

/** The most played first. */
export function Ratings({ ratings, charts, ifNone }: RatingsProps): VNode | null {
  const words = useWords(playerWords).ratings;
  const { lang } = useKit().settings;
  const pools = Object.entries(ratings).sort(([, a], [, b]) => b.games - a.games);
  if (pools.length === 0 && !ifNone) return null;
  return (
    <section class="stack">
      <h2>{words.title}</h2>
      {pools.length === 0 && ifNone}
      {pools.map(([pool, { rating, games, provisional }]) => (
        <div key={pool} class="panel rating">
          <a href={ladderAddress(pool)}>
            <span class="lines">
              <b>{poolName(pool, lang)}</b>
              <small class="soft">
                {provisional ? words.provisional({ games, needed: ESTABLISHED }) : words.games({ games })}
              </small>
            </span>
            <strong class="figure">
              {rating}
              {provisional && "?"}
            </strong>
            <span class="unseen">{words.ladder}</span>
            <Icon path={NEXT} />
          </a>
          <Chart points={charts[pool] ?? []} />
        </div>
      ))}
      {pools.some(([, { provisional }]) => provisional) && (
        <p class="soft">{words.aboutProvisional({ needed: ESTABLISHED })}</p>
      )}
    </section>
  );
}
