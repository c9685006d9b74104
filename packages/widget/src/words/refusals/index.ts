import { type Dictionary, dictionary } from "../dictionary.ts";
import { en, type RefusalWords } from "./en.ts";

/** Every reason that the server may give, put for a player rather than a programmer. */
export const refusalWords: Dictionary<RefusalWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
