import { BACK, Icon } from "@briscola/widget/shell";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useSite } from "../site.ts";
import { SETTINGS } from "./icons.ts";
import { lazy } from "./lazy.tsx";
import { Modal } from "./modal.tsx";

const Settings = lazy(async () => (await import("./settings.tsx")).Settings);

interface PageProps {
  /** A game fills the screen. */
  readonly kind?: "text" | "home" | "game";
  /** The strip above the page. By default, the way home and the settings. */
  readonly bar?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Page({ kind = "text", bar, children }: PageProps): VNode {
  const usual = (
    <>
      {kind !== "home" && <HomeLink />}
      <SettingsButton />
    </>
  );
  return (
    <div class={`site ${kind}`}>
      {bar !== false && <header class="bar">{bar ?? usual}</header>}
      <main tabIndex={-1}>{children}</main>
    </div>
  );
}

export const HomeLink = (): VNode => (
  <a href="/" aria-label={`Briscola: ${useSite().words.home}`}>
    <Icon path={BACK} />
    <span>Briscola</span>
  </a>
);

function SettingsButton(): VNode {
  const { title } = useSite().words.settings;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="round" aria-label={title} title={title} onClick={() => setOpen(true)}>
        <Icon path={SETTINGS} />
      </button>
      {isOpen && (
        <Modal title={title} onClose={() => setOpen(false)}>
          <Settings />
        </Modal>
      )}
    </>
  );
}
