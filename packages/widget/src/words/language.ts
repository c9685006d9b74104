export const LANGUAGES = ["en", "it", "nl"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own tongue, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", it: "Italiano", nl: "Nederlands" };

/** @example languageOf("nl-BE") // "nl" */
export const languageOf = (tag: string | null): Language | undefined =>
  LANGUAGES.find((lang) => lang === tag?.toLowerCase().split("-")[0]);

export const browserLanguage = (): Language => navigator.languages.map(languageOf).find(Boolean) ?? "en";
