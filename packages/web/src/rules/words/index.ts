import { type Dictionary, dictionary } from "@briscola/widget/shell";
import { en } from "./en.ts";
import type { RulesWords } from "./words.ts";

export const rulesWords: Dictionary<RulesWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
