/** The TypeScript that `@briscola/words` serves, made from the catalogs. */
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Catalog, Catalogs } from "./catalogs.ts";
import type { Message } from "./message.ts";

const quote = JSON.stringify;
const camel = (area: string): string => area.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
const typeName = (area: string): string => `${camel(`-${area}`)}Words`;

/** Nests the messages again, as an object or as its type. */
function nested(messages: readonly (readonly [string, Message])[], show: (message: Message) => string): string {
  const heads = new Set(messages.map(([key]) => key.split(".")[0]));
  const members = [...heads].map((head = "") => {
    const leaf = messages.find(([key]) => key === head);
    const inner = messages
      .filter(([key]) => key.startsWith(`${head}.`))
      .map(([key, message]) => [key.slice(head.length + 1), message] as const);
    // Unquoted, a number is a key that a numeric type can index.
    return `${/^(0|[1-9]\d*)$/.test(head) ? head : quote(head)}: ${leaf ? show(leaf[1]) : nested(inner, show)},\n`;
  });
  return `{\n${members.join("")}}`;
}

function typeOf({ params }: Message): string {
  const members = [...params].map(([name, type]) => `${name}: ${type}`);
  return members.length > 0 ? `(params: { ${members.join("; ")} }) => string` : "string";
}

function modulesOfArea(area: string, catalogs: ReadonlyMap<string, Catalog>): [string, string][] {
  const type = typeName(area);
  const importType = `import type { ${type} } from "../types.ts";`;
  const languages = [...catalogs.keys()];
  const each = [...catalogs].map(([lang, catalog]): [string, string] => [
    `${lang}/${area}.ts`,
    `${importType}
const words: ${type} = ${nested([...catalog], ({ code }) => code)};
export default words;`,
  ]);
  const fetched = `import { type Area, area } from "../../src/loading.ts";
${importType}
export type { ${type} };
export const ${camel(area)}Words: Area<${type}> = area(${quote(area)});`;
  const all = `import type { Language } from "../languages.ts";
${importType}
${languages.map((lang) => `import ${lang}Words from "../${lang}/${area}.ts";`).join("\n")}
export type { ${type} };
export const ${camel(area)}In: Record<Language, ${type}> = { ${languages.map((lang) => `${lang}: ${lang}Words`).join(", ")} };`;
  return [...each, [`areas/${area}.ts`, fetched], [`all/${area}.ts`, all]];
}

function modulesOf({ languages, areas }: Catalogs): [path: string, source: string][] {
  const names = [...areas.keys()];
  const types = [...areas].map(
    ([area, catalogs]) => `export interface ${typeName(area)} ${nested([...(catalogs.get("en") ?? [])], typeOf)}`,
  );
  const imports = languages.flatMap((lang) =>
    names.map((area) => `"${lang}/${area}": () => import("./${lang}/${area}.ts"),`),
  );
  return [
    [
      "languages.ts",
      `export const LANGUAGES = ${quote(languages)} as const;
export type Language = (typeof LANGUAGES)[number];`,
    ],
    [
      "types.ts",
      `${types.join("\n")}
export interface Areas { ${names.map((area) => `${quote(area)}: ${typeName(area)}`).join("; ")} }`,
    ],
    [
      "fetch.ts",
      `type Fetched = Promise<{ default: unknown }>;
const files: Record<string, () => Fetched> = {\n${imports.join("\n")}\n};
export const fetchArea = (lang: string, area: string): Fetched => files[\`\${lang}/\${area}\`]!();`,
    ],
    ...[...areas].flatMap(([area, catalogs]) => modulesOfArea(area, catalogs)),
  ];
}

/** Touches only what has changed, since the development servers watch these files. */
export function writeModules(catalogs: Catalogs, folder: string): void {
  const stale = new Set(globSync("**/*.ts", { cwd: folder }).map((path) => join(folder, path)));
  for (const [path, source] of modulesOf(catalogs)) {
    const file = join(folder, path);
    const text = `// Made from locales/ by the build.\n${source}\n`;
    if (stale.delete(file) && readFileSync(file, "utf8") === text) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  for (const file of stale) rmSync(file);
}
