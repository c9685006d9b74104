/// <reference lib="es2024.collection" />
/** The features that scripts rely on. The compiler says whose member a name is. New syntax is the build's to rewrite. */
import type { Node, SourceFile } from "typescript/ast";
import * as is from "typescript/ast/is";
import { API, type Checker, type Symbol as Declared, JsxEmit, ModuleKind } from "typescript/sync";
import { browsersWithout, featuresUnder, isKnown, type Use } from "./support.ts";

const HOMES = ["api", "javascript.builtins", "javascript.builtins.Intl"];
/** TypeScript declares some members in mixins, which MDN lists under the interfaces that take them in. */
const MIXED_INTO = ["HTMLElement", "Element", "Window", "Document", "Navigator", "Response"];
const PATTERNS = { lookbehind_assertion: /(?<!\\)\(\?<[=!]/, modifier: /(?<!\\)\(\?[ims-]+:/ };

/** Every member of what the oldest browsers have, by its bare name. */
const MEMBERS = Map.groupBy(
  HOMES.flatMap(featuresUnder)
    .filter((owner) => browsersWithout(owner).length === 0)
    .flatMap(featuresUnder),
  (feature) => feature.split(".").at(-1),
);

const isBuiltIn = (symbol: Declared): boolean =>
  symbol.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/** From TypeScript's name for an interface to MDN's. */
const ownerName = (name: string): string =>
  name
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, "TypedArray")
    .replace("IteratorObject", "Iterator");

function featureOfMember(checker: Checker, object: Node, name: string): string | undefined {
  const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(object)));
  const member = checker.getPropertyOfType(type, name);
  if (!member) {
    // A library's values often have no type. Then a method counts if nothing in those browsers has its name.
    const namesakes = is.isCallExpression(object.parent.parent) ? (MEMBERS.get(name) ?? []) : [];
    return namesakes.every((feature) => browsersWithout(feature).length > 0) ? namesakes[0] : undefined;
  }
  if (!isBuiltIn(member)) return undefined;
  const spelled = object.getText().split(".").at(-1) ?? "";
  const owners = [member.getParent()?.name ?? "", type.getSymbol()?.name ?? ""].map(ownerName);
  const paths = [spelled, ...owners].flatMap((owner) => HOMES.map((home) => `${home}.${owner}.${name}`));
  const isMixin = !HOMES.some((home) => isKnown(`${home}.${owners[0]}`));
  return [
    `api.${spelled}.${name}_static`,
    ...paths,
    ...(/^(window|self|globalThis)$/.test(spelled) ? globalsNamed(name) : []),
    ...(isMixin ? MIXED_INTO.map((owner) => `api.${owner}.${name}`) : []),
  ].find(isKnown);
}

const globalsNamed = (name: string): string[] =>
  ["javascript.builtins", "api", "api.Window"].map((home) => `${home}.${name}`).filter(isKnown);

function featureOfName(checker: Checker, node: Node): string | undefined {
  if (is.isPropertyAccessExpression(node)) return featureOfMember(checker, node.expression, node.name.text);
  if (is.isBindingElement(node) && is.isObjectBindingPattern(node.parent)) {
    return featureOfMember(checker, node.parent, (node.propertyName ?? node.name)?.getText() ?? "");
  }
  if (!is.isIdentifier(node) || ("name" in node.parent && node.parent.name === node)) return undefined;
  const [feature] = globalsNamed(node.text);
  const symbol = feature ? checker.getSymbolAtLocation(node) : undefined;
  return symbol && isBuiltIn(symbol) ? feature : undefined;
}

/** What a call adds to the feature that it calls: the constructor, and each option that it passes. */
function featuresOfCall(node: Node, feature: string): string[] {
  const call = node.parent;
  if (!(is.isCallExpression(call) || is.isNewExpression(call)) || call.expression !== node) return [];
  const called = is.isNewExpression(call) ? `${feature}.${feature.split(".").at(-1)}` : feature;
  const options = [...(call.arguments ?? [])]
    .filter(is.isObjectLiteralExpression)
    .flatMap(({ properties }) => [...properties]);
  const names = options.flatMap((option) => (is.isSpreadAssignment(option) ? [] : [option.name.getText()]));
  return [called, ...names.map((name) => `${called}.options_${name}_parameter`)];
}

function featuresOfMarkup(node: Node): string[] {
  if (!is.isJsxOpeningElement(node) && !is.isJsxSelfClosingElement(node)) return [];
  const tag = node.tagName.getText();
  if (!/^[a-z]/.test(tag)) return [];
  const names = [...node.attributes.properties]
    .filter(is.isJsxAttribute)
    .map(({ name }) => name.getText().toLowerCase());
  const ofAttribute = (name: string): string[] =>
    name.startsWith("on")
      ? ["Element", "HTMLElement"].map((owner) => `api.${owner}.${name.slice(2)}_event`)
      : [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`];
  return [`html.elements.${tag}`, ...names.flatMap(ofAttribute)];
}

/** `typeof feature` is safe without it, and so are both halves of `feature?.member` and `feature?.()`. */
function isGuarded(checker: Checker, node: Node, feature: string): boolean {
  const { parent } = node;
  if (is.isTypeOfExpression(parent)) return true;
  if (!is.isPropertyAccessExpression(node)) return false;
  const isChained = is.isCallExpression(parent) || is.isPropertyAccessExpression(parent);
  if (isChained && parent.questionDotToken && parent.expression === node) return true;
  const owner = node.questionDotToken && featureOfName(checker, node.expression);
  return !!owner && browsersWithout(feature).every((browser) => browsersWithout(owner).includes(browser));
}

function featuresOf(checker: Checker, node: Node): string[] {
  if (is.isRegularExpressionLiteral(node) || is.isStringLiteral(node) || is.isTemplateLiteralLikeNode(node)) {
    const found = Object.entries(PATTERNS).filter(([, pattern]) => pattern.test(node.text));
    const features = found.map(([name]) => `javascript.regular_expressions.${name}`);
    const hasSets = is.isRegularExpressionLiteral(node) && /\/\w*v\w*$/.test(node.text);
    return hasSets ? [...features, "javascript.builtins.RegExp.unicodeSets"] : features;
  }
  const feature = featureOfName(checker, node);
  if (!feature) return featuresOfMarkup(node);
  return isGuarded(checker, node, feature) ? [] : [feature, ...featuresOfCall(node, feature)];
}

function usesOfFile(checker: Checker, file: SourceFile): Use[] {
  const uses: Use[] = [];
  function visit(node: Node): void {
    if ((is.isTypeNode(node) && !is.isExpressionWithTypeArguments(node)) || is.isInterfaceDeclaration(node)) return;
    for (const feature of featuresOf(checker, node)) {
      uses.push({ feature, place: `${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}` });
    }
    node.forEachChild(visit);
  }
  file.forEachChild(visit);
  return uses;
}

export function usesOfScripts(paths: readonly string[]): Map<string, Use[]> {
  const api = new API();
  try {
    const program = api.createProgram(paths, {
      lib: ["esnext", "dom"],
      module: ModuleKind.Preserve,
      jsx: JsxEmit.ReactJSX,
      jsxImportSource: "preact",
      allowJs: true,
      strict: true,
      types: [],
    });
    const usesOf = (path: string): Use[] => {
      const file = program.getSourceFile(path);
      if (!file) throw new Error(`TypeScript could not read ${path}`);
      return usesOfFile(program.getProject().checker, file);
    };
    return new Map(paths.map((path) => [path, usesOf(path)]));
  } finally {
    api.close();
  }
}
