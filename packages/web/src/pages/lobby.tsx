import { watchLobby } from "@briscola/client/lobby";
import type { Listing, Lobby } from "@briscola/protocol";
import type { Players } from "@briscola/rules";
import { describeRules } from "@briscola/widget/options";
import { Button, Fields, useKit, useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeSides, joinFacts, variantLabel } from "../games/describe.ts";
import { quickPlay } from "../games/quick-play.ts";
import { TableSize } from "../games/table-size.tsx";
import { QUICK } from "../icons.ts";
import { ListLink } from "../layout/list-link.tsx";
import { Problem } from "../requests/problem.tsx";
import { usePendingNavigation } from "../requests/use-pending-navigation.ts";
import { playersOf, SERVER, useTitle } from "../site.ts";

/** The listing, as the server pushes it. */
function useLobby(): { lobby?: Lobby; error?: unknown; retry(): void } {
  const [latest, setLatest] = useState<{ lobby?: Lobby; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(
    () =>
      watchLobby(SERVER, {
        onLobby: (lobby) => setLatest({ lobby }),
        onError: (error) => setLatest((before) => ({ ...before, error })),
      }),
    [attempt],
  );
  return { ...latest, retry: () => setAttempt(attempt + 1) };
}

function Listings({ title, none, listings }: { title: string; none: string; listings: readonly Listing[] }): VNode {
  const words = useWords(siteWords);
  const { settings } = useKit();
  const { lobby } = words;
  return (
    <section class="stack">
      <h2>{title}</h2>
      {listings.length === 0 ? (
        <p class="empty">{none}</p>
      ) : (
        <ul class="list">
          {listings.map(({ id, status, rules, seats, free }) => {
            const isOpen = status === "waiting";
            const sides = describeSides(rules, settings.lang);
            const summary = isOpen ? joinFacts(variantLabel(rules, settings.lang), lobby.free({ seats: free })) : sides;
            return (
              <ListLink
                key={id}
                href={`/g/${id}`}
                token={rules.players}
                title={playersOf({ seats }) || sides}
                hint={joinFacts(summary, describeRules({ ...rules, public: false }, settings.lang))}
                tag={isOpen ? lobby.join : lobby.watch}
                isUrgent={isOpen}
              />
            );
          })}
        </ul>
      )}
    </section>
  );
}

export function LobbyPage(): VNode {
  const words = useWords(siteWords);
  const [players, setPlayers] = useState<Players>(2);
  const joining = usePendingNavigation();
  const { lobby, error, retry } = useLobby();
  useTitle(words.lobby.title);
  return (
    <div class="column stack spacious">
      <h1>{words.lobby.title}</h1>
      <div class="panel stack">
        <p>{words.lobby.quickIntro}</p>
        <Fields>
          <TableSize value={players} onChange={setPlayers} />
        </Fields>
        <Button
          kind="primary"
          icon={QUICK}
          isBusy={joining.isBusy}
          onClick={() => joining.goTo(() => quickPlay(players))}
        >
          {words.start.quick}
        </Button>
        <Problem error={joining.error} />
      </div>
      <Problem error={error} />
      {error ? <Button onClick={retry}>{words.tryAgain}</Button> : !lobby && <p class="empty">{words.lobby.looking}</p>}
      {lobby && <Listings title={words.lobby.open} none={words.lobby.noneOpen} listings={lobby.open} />}
      {lobby && <Listings title={words.lobby.playing} none={words.lobby.nonePlaying} listings={lobby.playing} />}
    </div>
  );
}
