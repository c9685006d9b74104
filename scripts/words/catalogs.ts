/** Reads `<language>/<area>.json`, and holds each translation to the English. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { compileMessage, type Message } from "./message.ts";

/** Messages by their path in the file, such as "luck.title". */
export type Catalog = ReadonlyMap<string, Message>;

export interface Catalogs {
  /** English first. */
  readonly languages: readonly string[];
  /** By area, then by language. Each has every message: what it lacked is in English. */
  readonly areas: ReadonlyMap<string, ReadonlyMap<string, Catalog>>;
  /** What a translation still lacks, or has too much of. The game runs all the same. */
  readonly gaps: readonly string[];
}

/** A fault that a translator can mend. It starts with the file, and the key if there is one. */
export class CatalogError extends Error {}

function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new CatalogError(`${place}: ${(error as Error).message}`);
  }
}

function flatten(value: unknown, path: readonly string[] = []): [key: string, text: string][] {
  if (typeof value === "string" && path.length > 0) return [[path.join("."), value]];
  if (!value || typeof value !== "object" || Array.isArray(value))
    throw new Error(`${path.join(".") || "the file"} is neither a message nor a group of messages`);
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...path, key]));
}

function readCatalog(file: string, lang: string): Catalog {
  if (!existsSync(file)) return new Map();
  // TextDecoder drops the byte order mark that some editors write.
  const texts = within(file, () => flatten(JSON.parse(new TextDecoder().decode(readFileSync(file)))));
  // Translators' tools write an empty text for a message that isn't translated yet.
  const written = texts.filter(([, text]) => text || lang === "en");
  return new Map(written.map(([key, text]) => [key, within(`${file}: ${key}`, () => compileMessage(text, lang))]));
}

/** Throws if the code that passes the English message's parameters would not satisfy the translation. */
function gapsIn({ params, missingForms }: Message, english: Message): string[] {
  for (const [name, type] of params) {
    if (!english.params.has(name)) throw new Error(`English has no parameter {${name}}`);
    if (type === "number" && english.params.get(name) !== type) throw new Error(`{${name}} is not a number in English`);
  }
  return [
    ...[...english.params.keys()].filter((name) => !params.has(name)).map((name) => `lacks the parameter {${name}}`),
    ...missingForms.map((form) => `lacks the plural form "${form}"`),
  ];
}

export function readCatalogs(folder: string): Catalogs {
  const folders = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const languages = [...new Set(["en", ...folders.map(({ name }) => name).sort()])];
  const areasOf = (lang: string) =>
    readdirSync(join(folder, lang))
      .filter((name) => name.endsWith(".json"))
      .map((name) => basename(name, ".json"))
      .sort();
  const fileOf = (lang: string, area: string) => join(folder, lang, `${area}.json`);
  const gaps: string[] = [];

  function completed(lang: string, area: string, english: Catalog): Catalog {
    const file = fileOf(lang, area);
    const own = readCatalog(file, lang);
    for (const key of own.keys()) if (!english.has(key)) gaps.push(`${file}: ${key}: English has no such message`);
    return new Map(
      [...english].map(([key, original]) => {
        const message = own.get(key);
        const found = message ? within(`${file}: ${key}`, () => gapsIn(message, original)) : ["is missing"];
        gaps.push(...found.map((gap) => `${file}: ${key}: ${gap}`));
        // Its callers pass parameters, so it has to be a function even if it uses none.
        if (message?.params.size === 0 && original.params.size > 0)
          return [key, { ...message, code: `() => ${message.code}` }];
        return [key, message ?? original];
      }),
    );
  }

  const names = areasOf("en");
  for (const lang of languages) {
    if (!/^[a-z]{2,3}$/.test(lang) || Intl.PluralRules.supportedLocalesOf(lang).length === 0)
      throw new CatalogError(`${join(folder, lang)}: name the folder by its language's code alone, such as "pt"`);
    if (!readCatalog(fileOf(lang, "language"), lang).has("name"))
      throw new CatalogError(`${fileOf(lang, "language")}: name: a language needs its own name`);
    for (const area of areasOf(lang))
      if (!names.includes(area)) gaps.push(`${fileOf(lang, area)}: English has no such area`);
  }
  const areas = new Map(
    names.map((area) => {
      const english = readCatalog(fileOf("en", area), "en");
      return [area, new Map(languages.map((lang) => [lang, completed(lang, area, english)]))];
    }),
  );
  return { languages, areas, gaps };
}
