import { Api } from "@briscola/client";
import type { Listing, Lobby } from "@briscola/protocol";
import type { Players } from "@briscola/rules";
import { Icon } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Entry } from "../parts/entry.tsx";
import { Problem, useErrand } from "../parts/errand.tsx";
import { QUICK } from "../parts/icons.ts";
import { quickPlay } from "../parts/quick-play.ts";
import { TableSize } from "../parts/table-size.tsx";
import { playersOf, SERVER, useSite, useTitle } from "../site.ts";

const REFRESH = 8000;

/** The listing, fetched again every few seconds while someone is looking. */
function useLobby(): { lobby?: Lobby; error?: unknown } {
  const [latest, setLatest] = useState<{ lobby?: Lobby; error?: unknown }>({});
  useEffect(() => {
    const refresh = () =>
      new Api(SERVER).lobby().then(
        (lobby) => setLatest({ lobby }),
        (error: unknown) => setLatest((before) => ({ ...before, error })),
      );
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH);
    return () => clearInterval(timer);
  }, []);
  return latest;
}

function Tables({ title, none, tables }: { title: string; none: string; tables: readonly Listing[] }): VNode {
  const { lobby, start } = useSite().words;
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
              isOpen ? lobby.free(free) : start.sizes[rules.players],
              rules.clock && lobby.clock(rules.clock),
            ];
            return (
              <Entry
                key={id}
                href={`/g/${id}`}
                token={rules.players}
                title={playersOf({ seats }) || start.sizes[rules.players]}
                hint={facts.filter(Boolean).join(" · ")}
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
  const { lobby, error } = useLobby();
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
        <Problem error={errand.error ?? error} />
      </div>
      {lobby && <Tables title={words.lobby.open} none={words.lobby.noneOpen} tables={lobby.open} />}
      {lobby && <Tables title={words.lobby.playing} none={words.lobby.nonePlaying} tables={lobby.playing} />}
    </div>
  );
}
