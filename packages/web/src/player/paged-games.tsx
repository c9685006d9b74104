/** Every game of the player's own, a page at a time. */
import type { PlayerApi } from "@briscola/client";
import type { History } from "@briscola/protocol";
import { Button, useWords } from "@briscola/widget/shell";
import { playerWords } from "@briscola/words/player";
import type { VNode } from "preact";
import { Problem } from "../requests/problem.tsx";
import { useTask } from "../requests/use-task.ts";
import { GameList } from "./game-list.tsx";

/** Older pages, by whose they are and where they start. They outlast a look at a replay, so nobody has to page again. */
const olderPages = new Map<string, History>();

interface PagedGamesProps {
  readonly player: PlayerApi;
  readonly id: string;
  readonly firstPage: History;
}

export function PagedGames({ player, id, firstPage }: PagedGamesProps): VNode {
  const words = useWords(playerWords).games;
  const { run, isBusy, error } = useTask();
  const pages = [firstPage];
  for (const { next } of pages) {
    const older = olderPages.get(`${id}/${next}`);
    if (older) pages.push(older);
  }
  const next = pages.at(-1)?.next;

  const fetchOlder = (before: string) => run(async () => olderPages.set(`${id}/${before}`, await player.games(before)));

  return (
    <>
      <GameList games={pages.flatMap(({ games }) => games)} />
      <Problem error={error} />
      {next && (
        <Button isBusy={isBusy} onClick={() => fetchOlder(next)}>
          {words.older}
        </Button>
      )}
    </>
  );
}
