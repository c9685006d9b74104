/** The games that this browser has played. */
import { RefusedError } from "@briscola/client";
import {
  apiFor,
  Button,
  forgetGame,
  Icon,
  nameOf,
  type PlayedGame,
  playedGames,
  rememberGame,
  useKit,
  useWords,
} from "@briscola/widget/shell";
import { type SiteWords, siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { joinFacts, variantLabel } from "../games/describe.ts";
import { NEXT } from "../icons.ts";
import { ListLink } from "../layout/list-link.tsx";
import { SERVER } from "../site.ts";

const SHOWN = 5;

interface RecentGame extends PlayedGame {
  readonly isYourTurn?: boolean;
}

const isOver = (game: RecentGame): boolean => game.status === "finished";

/** A game goes on while its page is closed, so the server is asked how an unfinished one stands. */
async function refreshed(game: RecentGame): Promise<RecentGame | null> {
  try {
    const { view } = await apiFor(SERVER, game.id).game(game.id);
    if (view.status === "finished") rememberGame(SERVER, view);
    return { ...game, ...view, isYourTurn: view.legal.length > 0 };
  } catch (error) {
    if (!(error instanceof RefusedError && error.refusal.code === "not-found")) return game;
    forgetGame(SERVER, game.id);
    return null;
  }
}

/** The unfinished ones first, then the latest. */
export function useRecentGames(): RecentGame[] {
  const [games, setGames] = useState<RecentGame[]>(() => playedGames(SERVER));
  useEffect(() => {
    for (const stale of games.filter((game) => !isOver(game)).slice(0, SHOWN)) {
      void refreshed(stale).then((fresh) =>
        setGames((all) => all.flatMap((game) => (game === stale ? (fresh ?? []) : game))),
      );
    }
  }, []);
  return [...games].sort((a, b) => Number(isOver(a)) - Number(isOver(b)));
}

function describeCompany({ seats, you }: RecentGame, words: SiteWords): string {
  const names = seats.flatMap((occupant, seat) => (occupant && seat !== you ? nameOf({ seats }, seat) : []));
  return names.length > 0 ? words.games.against({ names: names.join(", ") }) : words.games.waiting;
}

function tagOf({ result, you, isYourTurn }: RecentGame, words: SiteWords): string {
  if (!result) return isYourTurn ? words.yourTurn : words.games.continue;
  if (result.ending === "abandoned" || you === null) return words.games.outcomes.ended;
  if (result.winners.length === 0) return words.games.outcomes.drawn;
  return words.games.outcomes[result.winners.includes(you) ? "won" : "lost"];
}

function ago(at: number, lang: string): string {
  const minutes = Math.min(0, (at - Date.now()) / 60_000);
  const format = new Intl.RelativeTimeFormat(lang, { numeric: "auto" });
  if (minutes > -1) return format.format(0, "second");
  if (minutes > -60) return format.format(Math.ceil(minutes), "minute");
  if (minutes > -24 * 60) return format.format(Math.ceil(minutes / 60), "hour");
  return format.format(Math.ceil(minutes / (24 * 60)), "day");
}

/** One tap back to the game that was left last. */
export function ResumeLink({ games: [game] }: { readonly games: readonly RecentGame[] }): VNode | null {
  const words = useWords(siteWords);
  const { settings } = useKit();
  if (!game || isOver(game)) return null;
  return (
    <a class="resume" href={`/g/${game.id}`}>
      <span class="lines">
        <b>{words.games.resume}</b>
        <small>{joinFacts(variantLabel(game.rules, settings.lang), describeCompany(game, words))}</small>
      </span>
      <Icon path={NEXT} />
    </a>
  );
}

export function RecentGames({ games }: { readonly games: readonly RecentGame[] }): VNode | null {
  const words = useWords(siteWords);
  const { settings } = useKit();
  const [showsAll, setShowsAll] = useState(false);
  if (games.length === 0) return null;
  return (
    <section class="stack">
      <h2>{words.games.title}</h2>
      <ul class="list">
        {(showsAll ? games : games.slice(0, SHOWN)).map((game) => (
          <ListLink
            key={game.id}
            href={`/${isOver(game) ? "r" : "g"}/${game.id}`}
            token={game.rules.players}
            title={describeCompany(game, words)}
            hint={joinFacts(variantLabel(game.rules, settings.lang), ago(game.at, settings.lang))}
            tag={tagOf(game, words)}
            isUrgent={!isOver(game)}
          />
        ))}
      </ul>
      {!showsAll && games.length > SHOWN && (
        <Button onClick={() => setShowsAll(true)}>{words.games.all({ count: games.length })}</Button>
      )}
    </section>
  );
}
