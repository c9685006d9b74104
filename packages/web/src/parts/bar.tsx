import { BACK, Icon } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Route } from "../router.ts";
import { useSite } from "../site.ts";
import { PHONE, SETTINGS } from "./icons.ts";
import { lazy } from "./lazy.tsx";
import { Modal } from "./modal.tsx";

const Settings = lazy(async () => (await import("./settings.tsx")).Settings);
const Offer = lazy(async () => (await import("../handover/offer.tsx")).Offer);

/** The strip above every page: the way home, the settings, and at one's own table the way to another device. */
export function Bar({ route }: { readonly route: Route }): VNode {
  const { words } = useSite();
  const [open, setOpen] = useState<"settings" | "handover" | null>(null);
  const [seatedAt, setSeatedAt] = useState<string | null>(null);
  const close = () => setOpen(null);
  const game = route.page === "table" && route.id === seatedAt ? route.id : null;

  useEffect(close, [route.page]);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener(
      "briscola-view",
      ({ detail: { view } }) => setSeatedAt(view.you !== null && view.status !== "finished" ? view.id : null),
      listening,
    );
    return () => listening.abort();
  }, []);

  const tool = (icon: string, label: string, opens: typeof open) => (
    <button type="button" class="round" aria-label={label} title={label} onClick={() => setOpen(opens)}>
      <Icon path={icon} />
    </button>
  );
  return (
    <header class="bar">
      {route.page !== "home" && (
        <a href="/" aria-label={`Briscola: ${words.home}`}>
          <Icon path={BACK} />
          <span>Briscola</span>
        </a>
      )}
      {game && tool(PHONE, words.handover.title, "handover")}
      {route.page !== "table" && tool(SETTINGS, words.settings.title, "settings")}
      {open === "settings" && (
        <Modal title={words.settings.title} onClose={close}>
          <Settings />
        </Modal>
      )}
      {open === "handover" && game && (
        <Modal title={words.handover.title} onClose={close}>
          <Offer game={game} />
        </Modal>
      )}
    </header>
  );
}
