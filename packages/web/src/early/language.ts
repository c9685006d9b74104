import type { Language } from "@briscola/words";

/** The language that was chosen, or else the browser's. It calls nothing newer than ES5. */
export const languageAmong = (known: Record<Language, unknown>, chosen: string | null | undefined): Language =>
  [chosen ?? ""]
    .concat(navigator.languages ?? [], navigator.language ?? "")
    .map((tag) => tag.toLowerCase().replace(/[^a-z].*/, ""))
    .filter((lang): lang is Language => Object.keys(known).indexOf(lang) >= 0)[0] ?? "en";
