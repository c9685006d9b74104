import { type Dictionary, dictionary } from "../../words/dictionary.ts";
import { en, type ReplayWords } from "./en.ts";

/** What the replay viewer says, beyond the table's own words. */
export const replayWords: Dictionary<ReplayWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
