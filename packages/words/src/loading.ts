/** A browser fetches only the areas that its code uses, and only in the reader's language. */
import { fetchArea } from "../dist/fetch.ts";
import type { Language } from "../dist/languages.ts";
import type { Areas } from "../dist/types.ts";

export interface Area<T> {
  /** The words in a language, or until that has come, in one that has. Await `loadWords` before the first call. */
  in(lang: Language): T;
}

const areas: Record<string, Partial<Record<Language, unknown>>> = {};

/** From now on `loadWords` fetches this area too. Importing `@briscola/words/<area>` calls this. */
export function area<Name extends keyof Areas>(name: Name): Area<Areas[Name]> {
  areas[name] ??= {};
  const loaded = areas[name];
  return { in: (lang) => (loaded[lang] ?? Object.values(loaded)[0]) as Areas[Name] };
}

/** Fetches a language for every area named so far. Rejects if any of it doesn't come. */
export const loadWords = (lang: Language): Promise<unknown> =>
  Promise.all(
    Object.entries(areas).map(async ([name, loaded]) => {
      loaded[lang] ??= (await fetchArea(lang, name)).default;
    }),
  );
