import { type Dictionary, dictionary } from "../../words/dictionary.ts";
import { en, type ReviewWords } from "./en.ts";

/** What the review and "Try it from here" say. */
export const reviewWords: Dictionary<ReviewWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
