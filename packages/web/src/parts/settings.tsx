import { italian } from "@briscola/cards";
import { cleanName, LIMITS } from "@briscola/protocol/terms";
import { SUITS } from "@briscola/rules";
import { prefer, rememberedName, rememberName, usePreferences } from "@briscola/widget/shell";
import { LANGUAGES } from "@briscola/words";
import { languageIn } from "@briscola/words/all/language";
import type { VNode } from "preact";
import { useSite } from "../site.ts";
import { Choice } from "./choice.tsx";
import { imageOf } from "./picture.tsx";

/** The French deck is large, and isn't fetched just to show its suits. U+FE0E keeps them from becoming emoji. */
const SAMPLES = {
  italian: () => SUITS.map((suit) => <img key={suit} src={imageOf(italian.suit(suit))} alt="" />),
  french: () => [..."♦♥♠♣"].map((sign) => <span key={sign}>{`${sign}\ufe0e`}</span>),
};

export function Settings(): VNode {
  const words = useSite().words.settings;
  const chosen = usePreferences();
  return (
    <>
      <label class="field">
        {words.name}
        <input
          autocomplete="nickname"
          maxLength={LIMITS.nameCharacters}
          defaultValue={rememberedName() ?? ""}
          onInput={({ currentTarget }) => rememberName(cleanName(currentTarget.value))}
        />
      </label>
      <Choice
        legend={words.language}
        options={LANGUAGES}
        value={chosen.lang}
        label={(lang) => <span lang={lang}>{languageIn[lang].name}</span>}
        onChange={(lang) => prefer({ lang })}
      />
      <Choice
        legend={words.deck}
        options={["italian", "french"] as const}
        value={chosen.deck}
        label={(deck) => (
          <>
            <span class="samples" aria-hidden="true">
              {SAMPLES[deck]()}
            </span>
            {words.decks[deck]}
          </>
        )}
        onChange={(deck) => prefer({ deck })}
      />
      <Choice
        legend={words.theme}
        options={["auto", "light", "dark"] as const}
        value={chosen.theme}
        label={(theme) => words.themes[theme]}
        onChange={(theme) => prefer({ theme })}
      />
    </>
  );
}
