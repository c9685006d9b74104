import { Icon } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { Entry } from "../parts/entry.tsx";
import { Fan } from "../parts/fan.tsx";
import { BOOK, UPLOAD, WORLD } from "../parts/icons.ts";
import { useSite, useTitle } from "../site.ts";
import { Games, Resume, useGames } from "./games.tsx";
import { Start } from "./start.tsx";

export function Home(): VNode {
  const { words } = useSite();
  const games = useGames();
  useTitle(null);
  return (
    <>
      <div class="hero">
        <div class="column">
          <div class="title">
            <Fan cards={["Ab", "Qs", "Ad", "Kc", "3d"]} />
            <h1>Briscola</h1>
            <p>{words.tagline}</p>
          </div>
          <div class="start stack">
            <Resume games={games} />
            <Start />
          </div>
        </div>
      </div>
      <div class="column below stack">
        <Games games={games} />
        <section class="stack">
          <h2>{words.more}</h2>
          <ul class="list">
            <Entry href="/rules" token={<Icon path={BOOK} />} title={words.rules.title} hint={words.rules.hint} />
            <Entry href="/lobby" token={<Icon path={WORLD} />} title={words.lobby.title} hint={words.lobby.hint} />
            <Entry href="/import" token={<Icon path={UPLOAD} />} title={words.import.title} hint={words.import.hint} />
          </ul>
        </section>
      </div>
      <p class="colophon">
        <a href="/api/openapi.json">{words.api}</a>
      </p>
    </>
  );
}
