import { readGameId } from "@briscola/protocol/terms";
import type { BriscolaEventDetails } from "@briscola/widget";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Game } from "../parts/game.tsx";
import { useSite, useTitle } from "../site.ts";
import { Missing } from "./missing.tsx";

/** Safari throws at a page that changes its address too often, as one would while scrubbing. */
const SETTLE = 150;

const focusReplay = (): void =>
  document.querySelector("briscola-game")?.shadowRoot?.querySelector<HTMLElement>(".replay")?.focus();

export function ReplayPage({ id }: { readonly id: string }): VNode {
  const { words } = useSite();
  const [query] = useState(() => new URLSearchParams(location.search));
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useTitle(words.replay);

  function follow({ at, seat }: BriscolaEventDetails["briscola-position"]): void {
    // The replay takes keys only when it has the focus, and on this page nothing else wants it.
    if (timer.current === undefined) focusReplay();
    clearTimeout(timer.current);
    const address = `/r/${id}?at=${at}${seat === null ? "" : `&seat=${seat}`}`;
    timer.current = setTimeout(() => history.replaceState(null, "", address), SETTLE);
  }

  if (!readGameId(id)) return <Missing />;
  return (
    <>
      <h1 class="unseen">{words.replay}</h1>
      <Game replay={id} at={query.get("at") ?? undefined} seat={query.get("seat") ?? undefined} onPosition={follow} />
    </>
  );
}
