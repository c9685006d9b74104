import type { View } from "@briscola/protocol";
import { Icon } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { takeOfferedKey } from "../handover/link.ts";
import { Game } from "../parts/game.tsx";
import { PHONE } from "../parts/icons.ts";
import { lazy } from "../parts/lazy.tsx";
import { Modal } from "../parts/modal.tsx";
import { HomeLink, Page } from "../parts/page.tsx";
import { playersOf, useSite, useTitle } from "../site.ts";

const Offer = lazy(async () => (await import("../handover/offer.tsx")).Offer);
const Receive = lazy(async () => (await import("../handover/receive.tsx")).Receive);

export function TablePage({ id }: { readonly id: string }): VNode {
  const { words } = useSite();
  const [offered, setOffered] = useState(takeOfferedKey);
  // A link to a table that is already open changes only the fragment, and loads nothing.
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("hashchange", () => setOffered(takeOfferedKey()), listening);
    return () => listening.abort();
  }, []);
  if (!offered) return <Table id={id} />;
  return (
    <Page kind="game" bar={false}>
      <h1 class="unseen">{words.handover.title}</h1>
      <Receive game={id} offered={offered} onDone={() => setOffered(null)} />
    </Page>
  );
}

function Table({ id }: { readonly id: string }): VNode {
  const { words } = useSite();
  const { title } = words.handover;
  const [view, setView] = useState<View | null>(null);
  const [isOffering, setOffering] = useState(false);
  useTitle(view?.legal.length ? `● ${words.yourTurn}` : view && playersOf(view));

  const canHandOver = view && view.you !== null && !view.result;
  const offer = () => setOffering(true);
  // Once cards are dealt the table needs every line of the screen, and has slots for what the bar holds.
  const bar = !view?.deal && (
    <>
      <HomeLink />
      {canHandOver && (
        <button type="button" class="round" aria-label={title} title={title} onClick={offer}>
          <Icon path={PHONE} />
        </button>
      )}
    </>
  );
  return (
    <Page kind="game" bar={bar}>
      <h1 class="unseen">Briscola</h1>
      <Game game={id} onView={({ view }) => setView(view)}>
        {canHandOver && (
          <button slot="menu" type="button" class="button" onClick={offer}>
            <Icon path={PHONE} />
            {title}
          </button>
        )}
      </Game>
      {isOffering && (
        <Modal title={title} onClose={() => setOffering(false)}>
          <Offer game={id} />
        </Modal>
      )}
    </Page>
  );
}
