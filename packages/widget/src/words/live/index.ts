import { type Dictionary, dictionary } from "../dictionary.ts";
import { en, type LiveWords } from "./en.ts";

/** What only a live table says: the connection, the clock and talk. */
export const liveWords: Dictionary<LiveWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
