import { type Deck, italian } from "@briscola/cards";
import { keepTrying } from "@briscola/client/retry";
import { useEffect, useState } from "preact/hooks";
import { type Preferences, usePreferences } from "../store/preferences.ts";
import { loadWords } from "../words/dictionary.ts";
import type { Language } from "../words/language.ts";

/** The settings in force, or null until their language has arrived. A new language or deck shows once it has, however long the network is away. */
export function useSettings(pinned: Partial<Preferences>): { settings: Preferences; deck: Deck } | null {
  const wanted = { ...usePreferences(), ...pinned };
  const [lang, setLang] = useState<Language | null>(wanted.lang === "en" ? "en" : null);
  const [french, setFrench] = useState<Deck | null>(null);

  useEffect(() => {
    const wish = new AbortController();
    async function fetchWords(): Promise<void> {
      if (await loadWords(wanted.lang)) return;
      setLang((shown) => shown ?? "en");
      throw new Error("Some words are missing.");
    }
    void keepTrying(fetchWords, wish.signal).then(() => setLang(wanted.lang));
    return () => wish.abort();
  }, [wanted.lang]);

  useEffect(() => {
    if (wanted.deck !== "french") return;
    const wish = new AbortController();
    void keepTrying(() => import("@briscola/cards/french"), wish.signal).then((module) => setFrench(module.french));
    return () => wish.abort();
  }, [wanted.deck]);

  const isNight = useMedia("(prefers-color-scheme: dark)");
  const theme = wanted.theme === "auto" ? (isNight ? "dark" : "light") : wanted.theme;
  const deck = (wanted.deck === "french" && french) || italian;
  return lang && { deck, settings: { ...wanted, lang, theme, deck: deck === italian ? "italian" : "french" } };
}

function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}
