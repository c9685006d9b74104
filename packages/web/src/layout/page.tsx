import { BACK, Icon, useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { ComponentChildren, VNode } from "preact";
import { SettingsButton } from "./settings-button.tsx";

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
  <a href="/" aria-label={`Briscola: ${useWords(siteWords).home}`}>
    <Icon path={BACK} />
    <span>Briscola</span>
  </a>
);
