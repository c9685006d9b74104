/** What a player's games add up to: in all, by kind of game, and against each bot and opponent. */
import type { Level, Me, Profile } from "@briscola/protocol";
import type { Tally } from "@briscola/protocol/player";
import { Button, useKit, useWords } from "@briscola/widget/shell";
import { playerWords } from "@briscola/words/player";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { shownName } from "../games/names.ts";
import { poolName } from "./pools.ts";

const SHOWN = 5;

interface Row extends Tally {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  readonly href?: string;
}

const gamesIn = ({ won, drawn, lost }: Tally): number => won + drawn + lost;
const mostPlayedFirst = (a: Tally, b: Tally): number => gamesIn(b) - gamesIn(a);
const percent = (share: number, lang: string): string => share.toLocaleString(lang, { style: "percent" });

function TallyRow({ row }: { readonly row: Row }): VNode {
  const words = useWords(playerWords).figures;
  const { lang } = useKit().settings;
  const Line = row.href ? "a" : "div";
  return (
    <li>
      <Line href={row.href}>
        <span class="lines">
          <b>{row.title}</b>
          <small class="soft">{words.tally(row)}</small>
          {row.note && <small class="soft">{row.note}</small>}
        </span>
        <span class="tag">{percent(row.won / gamesIn(row), lang)}</span>
      </Line>
    </li>
  );
}

function Tallies({ title, rows }: { readonly title: string; readonly rows: readonly Row[] }): VNode | null {
  const words = useWords(playerWords).figures;
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="list">
        {(showsAll ? rows : rows.slice(0, SHOWN)).map((row) => (
          <TallyRow key={row.id} row={row} />
        ))}
      </ul>
      {!showsAll && rows.length > SHOWN && (
        <Button onClick={() => setShowsAll(true)}>{words.all({ count: rows.length })}</Button>
      )}
    </section>
  );
}

export function Totals({ kinds, streak, bestStreak }: Profile["figures"]): VNode | null {
  const words = useWords(playerWords).figures;
  const { lang } = useKit().settings;
  const sum = (of: (tally: Tally) => number) => Object.values(kinds).reduce((total, kind) => total + of(kind), 0);
  const played = sum(gamesIn);
  if (played === 0) return null;
  const totals = [
    [words.played, played.toLocaleString(lang)],
    [words.won, percent(sum(({ won }) => won) / played, lang)],
    [words.streak, streak],
    [words.bestStreak, bestStreak],
  ];
  return (
    <dl class="totals">
      {totals.map(([label, figure]) => (
        <div key={label} class="panel">
          <dt class="soft">{label}</dt>
          <dd class="figure">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Records({ figures, opponents = [] }: Pick<Me, "figures"> & Partial<Pick<Me, "opponents">>): VNode {
  const words = useWords(playerWords).figures;
  const { levels } = useWords(siteWords).start;
  const { lang } = useKit().settings;
  const kinds = Object.entries(figures.kinds).map(([id, { meanPoints, ...tally }]) => ({
    ...tally,
    id,
    title: poolName(id, lang),
    note: meanPoints === null ? undefined : words.meanPoints({ points: meanPoints.toLocaleString(lang) }),
  }));
  const people = opponents.map((each) => ({ ...each, title: shownName(each, lang), href: `/p/${each.id}` }));
  const bots = Object.entries(levels).flatMap(([id, title]) => {
    const tally = figures.bots[id as Level];
    return tally ? { ...tally, id, title } : [];
  });
  return (
    <>
      <Tallies title={words.kinds} rows={kinds.sort(mostPlayedFirst)} />
      <Tallies title={words.opponents} rows={people.sort(mostPlayedFirst)} />
      <Tallies title={words.bots} rows={bots} />
    </>
  );
}
