import { LANGUAGES, type Language } from "../dist/languages.ts";

export { LANGUAGES, type Language };

/** @example languageOf("nl-BE") // "nl" */
export const languageOf = (tag: string | null | undefined): Language | undefined =>
  LANGUAGES.find((lang) => lang === tag?.toLowerCase().split("-")[0]);

/** @example listOf(["Ada", "Bea", "Ciro"], "it") // "Ada, Bea e Ciro" */
export const listOf = (names: readonly string[], lang: string): string => new Intl.ListFormat(lang).format(names);
