import { type Dictionary, dictionary } from "../dictionary.ts";
import { en, type PanelWords } from "./en.ts";

/** For what lies over a table now and then: the result, the score sheet and the card order. */
export const panelWords: Dictionary<PanelWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
