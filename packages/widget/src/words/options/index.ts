import { type Dictionary, dictionary } from "../dictionary.ts";
import { en, type OptionWords } from "./en.ts";

/** A table's size and options, in plain words. */
export const optionWords: Dictionary<OptionWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
