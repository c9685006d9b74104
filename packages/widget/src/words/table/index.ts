import { type Dictionary, dictionary } from "../dictionary.ts";
import { en, type TableWords } from "./en.ts";

/** The cards' names, and all that a table says while it is being played or replayed. */
export const tableWords: Dictionary<TableWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
