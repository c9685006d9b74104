import type { VNode } from "preact";
import { useWidget, useWords } from "../host/context.ts";
import { DECKS, PACES, prefer, THEMES, usePreferences } from "../store/preferences.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Fields, Select, Switch } from "../ui/fields.tsx";
import { LANGUAGE_NAMES, LANGUAGES } from "../words/language.ts";
import { menuWords } from "../words/menu/index.ts";

const SWITCHES = ["sound", "talk", "points", "indices", "values"] as const;

/** The player's preferences, less those that the page has settled. */
export function Settings({ onClose }: { onClose(): void }): VNode {
  const { pinned } = useWidget();
  const words = useWords(menuWords);
  const chosen = usePreferences();

  const select = <K extends "lang" | "deck" | "theme" | "pace">(
    setting: K,
    label: string,
    options: readonly (typeof chosen)[K][],
    names: Record<(typeof chosen)[K], string>,
  ) =>
    !pinned[setting] && (
      <Select
        {...{ label, options }}
        value={chosen[setting]}
        name={(option) => names[option]}
        onChange={(option) => prefer({ [setting]: option })}
      />
    );

  return (
    <Dialog title={words.settings} onClose={onClose}>
      <Fields>
        {select("lang", words.language, LANGUAGES, LANGUAGE_NAMES)}
        {select("deck", words.deck, DECKS, words.decks)}
        {select("theme", words.theme, THEMES, words.themes)}
        {select("pace", words.pace, PACES, words.paces)}
        {SWITCHES.map((setting) => (
          <Switch
            key={setting}
            label={words.switches[setting]}
            isOn={chosen[setting]}
            onChange={(isOn) => prefer({ [setting]: isOn })}
          />
        ))}
      </Fields>
    </Dialog>
  );
}
