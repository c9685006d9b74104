import { watchLobby } from "@briscola/client/lobby";
import type { Listing, Lobby } from "@briscola/protocol";
import type { Players } from "@briscola/rules";
import { describeRules } from "@briscola/widget/options";
import { Icon } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Entry } from "../parts/entry.tsx";
import { Problem, useErrand } from "../parts/errand.tsx";
import { QUICK } from "../parts/icons.ts";
import { quickPlay } from "../parts/quick-play.ts";
import { TableSize } from "../parts/table-size.tsx";
import { playersOf, SERVER, useSite, useTitle } from "../site.ts";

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

function Tables({ title, none, tables }: { title: string; none: string; tables: readonly Listing[] }): VNode {
  const { words, settings } = useSite();
  const { lobby, start } = words;
  return (
    <section class="stack">
      <h2>{title}</h2>
      {tables.length === 0 ? (
        <p class="empty">{none}</p>
      ) : (
        <ul class="list">
          {tables.map(({ id, status, rules, seats, free }) => {
            const isOpen = status === "waiting";
            const facts = [
              isOpen ? lobby.free({ seats: free }) : start.sizes[rules.players],
              describeRules({ ...rules, public: false }, settings.lang),
            ];
            return (
              <Entry
                key={id}
                href={`/g/${id}`}
                token={rules.players}
                title={playersOf({ seats }) || start.sizes[rules.players]}
                hint={facts.join(" · ")}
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
  const { words } = useSite();
  const [players, setPlayers] = useState<Players>(2);
  const errand = useErrand();
  const { lobby, error, retry } = useLobby();
  useTitle(words.lobby.title);
  return (
    <div class="column stack spacious">
      <h1>{words.lobby.title}</h1>
      <div class="panel stack">
        <p>{words.lobby.quickIntro}</p>
        <TableSize value={players} onChange={setPlayers} />
        <button
          type="button"
          class="button gold"
          aria-busy={errand.isBusy}
          onClick={() => errand.go(() => quickPlay(players))}
        >
          <Icon path={QUICK} />
          {words.start.quick}
        </button>
        <Problem error={errand.error} />
      </div>
      <Problem error={error} />
      {error ? (
        <button type="button" class="button" onClick={retry}>
          {words.tryAgain}
        </button>
      ) : (
        !lobby && <p class="empty">{words.lobby.looking}</p>
      )}
      {lobby && <Tables title={words.lobby.open} none={words.lobby.noneOpen} tables={lobby.open} />}
      {lobby && <Tables title={words.lobby.playing} none={words.lobby.nonePlaying} tables={lobby.playing} />}
    </div>
  );
}
