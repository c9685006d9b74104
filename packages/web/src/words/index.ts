import { type Dictionary, dictionary } from "@briscola/widget/shell";
import { en } from "./en.ts";
import type { SiteWords } from "./words.ts";

export const siteWords: Dictionary<SiteWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
