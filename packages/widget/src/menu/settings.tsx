import { LANGUAGES } from "@briscola/words";
import { languageIn } from "@briscola/words/all/language";
import { menuWords } from "@briscola/words/menu";
import type { ComponentChildren, VNode } from "preact";
import { useKit, useWords } from "../host/context.ts";
import { DECKS, PACES, prefer, THEMES, usePreferences } from "../store/preferences.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Fields, Select, Switch } from "../ui/fields.tsx";

const SWITCHES = ["sound", "talk", "points", "indices", "values"] as const;

interface SettingsProps {
  /** Fields to show first. */
  readonly children?: ComponentChildren;
  /** What comes after the fields. */
  readonly footer?: ComponentChildren;
  onClose(): void;
}

/** The player's preferences, less those that the page has settled. */
export function Settings({ children, footer, onClose }: SettingsProps): VNode {
  const { pinned } = useKit();
  const words = useWords(menuWords);
  const chosen = usePreferences();

  const select = <K extends "lang" | "deck" | "theme" | "pace">(
    setting: K,
    label: string,
    options: readonly (typeof chosen)[K][],
    name: (option: (typeof chosen)[K]) => string,
  ) =>
    !pinned[setting] && (
      <Select
        {...{ label, options, name }}
        value={chosen[setting]}
        onChange={(option) => prefer({ [setting]: option })}
      />
    );

  return (
    <Dialog title={words.settings} onClose={onClose}>
      <Fields>
        {children}
        {select("lang", words.language, LANGUAGES, (lang) => languageIn[lang].name)}
        {select("deck", words.deck, DECKS, (deck) => words.decks[deck])}
        {select("theme", words.theme, THEMES, (theme) => words.themes[theme])}
        {select("pace", words.pace, PACES, (pace) => words.paces[pace])}
        {SWITCHES.map((setting) => (
          <Switch
            key={setting}
            label={words.switches[setting]}
            isOn={chosen[setting]}
            onChange={(isOn) => prefer({ [setting]: isOn })}
          />
        ))}
      </Fields>
      {footer}
    </Dialog>
  );
}
