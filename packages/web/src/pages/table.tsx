import type { View } from "@briscola/protocol";
import { readGameId } from "@briscola/protocol/terms";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { takeOfferedKey } from "../handover/link.ts";
import { Game } from "../parts/game.tsx";
import { lazy } from "../parts/lazy.tsx";
import { useSite, useTitle } from "../site.ts";
import { Missing } from "./missing.tsx";

const Receive = lazy(async () => (await import("../handover/receive.tsx")).Receive);

export function TablePage({ id }: { readonly id: string }): VNode {
  const [offered, setOffered] = useState(takeOfferedKey);
  if (!readGameId(id)) return <Missing />;
  return offered ? <Receive game={id} offered={offered} onDone={() => setOffered(null)} /> : <Table id={id} />;
}

function Table({ id }: { readonly id: string }): VNode {
  const { words } = useSite();
  const [view, setView] = useState<View | null>(null);
  const names = view?.seats.flatMap((seat) => seat?.name ?? []).join(", ");
  useTitle(view?.legal.length ? `● ${words.yourTurn}` : (names ?? null));
  return (
    <>
      <h1 class="unseen">Briscola</h1>
      <Game game={id} onView={({ view }) => setView(view)} />
    </>
  );
}
