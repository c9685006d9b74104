import { cleanName, LIMITS } from "@briscola/protocol/terms";
import {
  fetchSettings,
  lazy,
  rememberedName,
  rememberName,
  SLIDERS,
  TextField,
  Tool,
  useWords,
} from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

const Settings = lazy(fetchSettings);

/** Opens the settings that a table has too, with the player's name above them. */
export function SettingsButton(): VNode {
  const words = useWords(siteWords).settings;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tool icon={SLIDERS} label={words.title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Settings onClose={() => setOpen(false)}>
          <TextField
            label={words.name}
            autocomplete="nickname"
            maxLength={LIMITS.nameCharacters}
            defaultValue={rememberedName() ?? ""}
            onInput={({ currentTarget }) => rememberName(cleanName(currentTarget.value))}
          />
        </Settings>
      )}
    </>
  );
}
