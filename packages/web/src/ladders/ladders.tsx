/** The leaderboards: one for each table size of quick play. */
import { Api, PlayerApi } from "@briscola/client";
import type { Ladder, Me } from "@briscola/protocol";
import { type Players, TABLE_SIZES } from "@briscola/rules";
import { Fields, useKit, useWords } from "@briscola/widget/shell";
import { playerWords } from "@briscola/words/player";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { shownName } from "../games/names.ts";
import { QuickPlayButton } from "../games/quick-play-button.tsx";
import { TableSize } from "../games/table-size.tsx";
import { ownPlayer } from "../history/own-player.ts";
import { ListLink } from "../layout/list-link.tsx";
import { ladderAddress, poolName, poolOf } from "../player/pools.ts";
import { Pending } from "../requests/pending.tsx";
import { useAnswer } from "../requests/use-answer.ts";
import { SERVER, useTitle } from "../site.ts";
import { describeStanding, placeOn } from "./standing.ts";

function sizeInAddress(): Players {
  const pool = new URLSearchParams(location.search).get("pool");
  return TABLE_SIZES.find((players) => poolOf({ players }) === pool) ?? 2;
}

function Rungs({ ladder, ownId }: { readonly ladder: Ladder; readonly ownId?: string }): VNode {
  const words = useWords(playerWords);
  const { lang } = useKit().settings;
  if (ladder.players.length === 0) return <p class="empty">{words.ladders.empty}</p>;
  return (
    <ol class="list">
      {ladder.players.map(({ id, name, rating, games }) => {
        const shown = shownName({ name: name || words.profile.unnamed }, lang);
        return (
          <ListLink
            key={id}
            href={`/p/${id}`}
            token={placeOn(ladder, rating)}
            title={id === ownId ? words.ladders.you({ name: shown }) : shown}
            hint={words.ratings.games({ games })}
            tag={String(rating)}
            isUrgent={id === ownId}
            isCurrent={id === ownId}
          />
        );
      })}
    </ol>
  );
}

function Leaderboard({ players, me }: { readonly players: Players; readonly me?: Me }): VNode {
  const words = useWords(playerWords).ladders;
  const { lang } = useKit().settings;
  const pool = poolOf({ players });
  const asked = useAnswer(() => new PlayerApi(new Api(SERVER)).ladder(pool));
  const ladder = asked.answer;
  return (
    <section class="stack">
      <h2>{poolName(pool, lang)}</h2>
      <Pending {...asked} />
      {ladder && (
        <>
          <p>{describeStanding(me, pool, ladder, words)}</p>
          <QuickPlayButton players={players} />
          <Rungs ladder={ladder} ownId={me?.id} />
        </>
      )}
    </section>
  );
}

export function LaddersPage(): VNode {
  const { title } = useWords(siteWords).ladders;
  const [players, setPlayers] = useState(sizeInAddress);
  const player = ownPlayer();
  const me = useAnswer(player && (() => player.me()), [player !== null]).answer;
  useTitle(title);

  function choose(players: Players): void {
    setPlayers(players);
    history.replaceState(history.state, "", ladderAddress(poolOf({ players })));
  }

  return (
    <div class="column stack spacious">
      <h1>{title}</h1>
      <Fields>
        <TableSize value={players} onChange={choose} />
      </Fields>
      <Leaderboard key={players} players={players} me={me} />
    </div>
  );
}
