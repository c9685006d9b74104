/** The features that a stylesheet relies on, once the build has rewritten what it can for the oldest browsers. */
import { type Atrule, type CssNode, type Declaration, find, generate, parse, walk } from "css-tree";
import { transform } from "lightningcss";
import { OLDEST } from "./oldest.ts";
import { descriptionOf, featuresUnder, isKnown, type Use } from "./support.ts";

const TARGETS = Object.fromEntries(
  Object.entries(OLDEST).map(([browser, version]) => {
    const [major = 0, minor = 0] = version.split(".").map(Number);
    return [browser.replace("safari_ios", "ios_saf"), (major << 16) | (minor << 8)];
  }),
);

/** MDN files a function under its own name, or under the type that it gives. */
const TYPES = ["css.types", ...featuresUnder("css.types")];
const LENGTHS = featuresUnder("css.types.length");
const PREFIXES = ["-webkit-", "-moz-"];

const contains = (node: CssNode, matches: (inner: CssNode) => boolean): boolean => find(node, matches) !== null;

function featuresOfFunction(name: string, first: CssNode | null, property: string): string[] {
  const paths = TYPES.flatMap((type) => [`${type}.${name}`, `${type}.${name}-function`]);
  const feature = [`css.properties.${property}.${name}`, ...paths].find(isKnown);
  if (!feature) return [];
  return first?.type === "Identifier" && first.name === "from" ? [`${feature}.relative_syntax`] : [feature];
}

function featuresOfValue(node: CssNode, property: string): string[] {
  if (node.type === "Function") return featuresOfFunction(node.name, node.children.first, property);
  if (node.type === "Operator" && node.value === "/" && property === "content") {
    return ["css.properties.content.alt_text"];
  }
  if (node.type === "Dimension") {
    return LENGTHS.filter(
      (length) => length.endsWith(`.${node.unit}`) || descriptionOf(length).includes(`<code>${node.unit}</code>`),
    );
  }
  if (node.type !== "Identifier") return [];
  const homes = [`css.properties.${property}`, "css.types.global_keywords", "css.types.color.system-color"];
  return homes.map((home) => `${home}.${node.name.toLowerCase()}`);
}

/** A browser drops a declaration that it can't read, and keeps an earlier one. With `var()` it finds out too late. */
const hasFallback = (declaration: Declaration, earlier: Declaration[]): boolean =>
  !declaration.property.startsWith("--") &&
  earlier.some(({ property }) => property === declaration.property) &&
  !contains(declaration, (node) => node.type === "Function" && node.name === "var");

function usesOfBlock(declarations: Declaration[], home: string, place: string): Use[] {
  return declarations.flatMap((declaration, index) => {
    const { property, value } = declaration;
    if (hasFallback(declaration, declarations.slice(0, index))) return [];
    const prefixes = PREFIXES.filter((prefix) => declarations.some((other) => other.property === prefix + property));
    const features = [`${home}.${property}`];
    walk(value, (node) => void features.push(...featuresOfValue(node, property)));
    return features.map((feature) => ({ feature, place, prefixes }));
  });
}

function featuresOfPrelude(node: CssNode, atRule: string | undefined): string[] {
  if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
    // A vendor's own selector is meant for that vendor alone.
    return node.name.startsWith("-") ? [] : [`css.selectors.${node.name}`];
  }
  if (node.type === "Nth" && node.selector) return ["css.selectors.nth-child.of_syntax"];
  if (node.type === "NestingSelector") return ["css.selectors.nesting"];
  if (node.type === "Feature" && atRule) return [`css.at-rules.${atRule}.${node.name.replace(/^(min|max)-/, "")}`];
  return featuresOfValue(node, "");
}

const isGuard = ({ name, prelude }: Atrule): boolean =>
  name === "supports" && prelude !== null && !/^\(*not\b/.test(generate(prelude));

export function usesOfStyles(source: string, filename: string): Use[] {
  const { code } = transform({ filename, code: Buffer.from(source), targets: TARGETS });
  const uses: Use[] = [];
  walk(parse(code.toString(), { parseCustomProperty: true }), (rule) => {
    if (rule.type !== "Rule" && rule.type !== "Atrule") return undefined;
    if (rule.type === "Atrule" && isGuard(rule)) return walk.skip;
    const atRule = rule.type === "Atrule" ? rule.name : undefined;
    const place = [atRule && `@${atRule}`, rule.prelude && generate(rule.prelude)].filter(Boolean).join(" ");
    const features = atRule ? [`css.at-rules.${atRule}`] : [];
    if (rule.prelude && atRule !== "supports") {
      walk(rule.prelude, (node) => void features.push(...featuresOfPrelude(node, atRule)));
    }
    const declarations = rule.block?.children.toArray().filter((node) => node.type === "Declaration") ?? [];
    uses.push(...features.map((feature) => ({ feature, place })));
    uses.push(...usesOfBlock(declarations, atRule ? `css.at-rules.${atRule}` : "css.properties", place));
    return undefined;
  });
  return uses;
}
