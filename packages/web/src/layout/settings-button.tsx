import { lazy, SLIDERS, Tool, useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

const SiteSettings = lazy(async () => (await import("../settings/settings.tsx")).SiteSettings);

export function SettingsButton(): VNode {
  const words = useWords(siteWords).settings;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tool icon={SLIDERS} label={words.title} onClick={() => setOpen(true)} />
      {isOpen && <SiteSettings onClose={() => setOpen(false)} />}
    </>
  );
}
