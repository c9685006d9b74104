import { italian } from "@briscola/cards";
import { french } from "@briscola/cards/french";
import { LANGUAGE_NAMES, LANGUAGES, prefer, usePreferences } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useSite } from "../site.ts";
import { Choice } from "./choice.tsx";
import { imageOf } from "./picture.tsx";

const DECKS = { italian, french };

export function Settings(): VNode {
  const words = useSite().words.settings;
  const chosen = usePreferences();
  return (
    <>
      <Choice
        legend={words.language}
        options={LANGUAGES}
        value={chosen.lang}
        label={(lang) => <span lang={lang}>{LANGUAGE_NAMES[lang]}</span>}
        onChange={(lang) => prefer({ lang })}
      />
      <Choice
        legend={words.deck}
        options={["italian", "french"] as const}
        value={chosen.deck}
        label={(deck) => (
          <>
            <span class="samples">
              {(["Ad", "Qc", "Ks"] as const).map((card) => (
                <img key={card} class="card" src={imageOf(DECKS[deck].face(card))} alt="" />
              ))}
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
