import type { Language } from "./language.ts";

export interface Dictionary<T> {
  /** The words in a language that `loadWords` has fetched, and otherwise in English. */
  in(lang: Language): T;
}

type Translations<T> = Record<Exclude<Language, "en">, () => Promise<T>>;

const loaders: ((lang: Language) => Promise<void>)[] = [];

/**
 * Words in every language. English sets the shape, so a missing translation is a type error.
 * @example
 * const words = dictionary(en, {
 *   it: async () => (await import("./it.ts")).it,
 *   nl: async () => (await import("./nl.ts")).nl,
 * });
 */
export function dictionary<T>(en: T, translations: Translations<NoInfer<T>>): Dictionary<T> {
  const loaded: Partial<Record<Language, T>> = {};
  loaders.push(async (lang) => {
    if (lang !== "en") loaded[lang] ??= await translations[lang]();
  });
  return { in: (lang) => loaded[lang] ?? en };
}

/** Fetches a language for every dictionary imported so far, and resolves to whether all of it came. The rest stays in English. */
export async function loadWords(lang: Language): Promise<boolean> {
  const outcomes = await Promise.allSettled(loaders.map((loader) => loader(lang)));
  return outcomes.every(({ status }) => status === "fulfilled");
}
