/** Writes src/french/faces.json: the React components of `@letele/playing-cards`, as small SVG strings. */
import { readFileSync, writeFileSync } from "node:fs";
import { PACK, rankOf, SUITS, type Suit, suitOf } from "@briscola/rules";
import { optimize } from "svgo";
import { BLUE, GOLD, RED } from "../src/palette.ts";

interface Element {
  tag: string;
  props: Record<string, string | number | undefined>;
  children: Element[];
}

const FRENCH_SUITS: Record<Suit, string> = { d: "D", c: "H", s: "S", b: "C" };
/** The courts are drawn 1300 units wide. Rounding them to a grid this coarse doesn't show on a card. */
const GRID = 2.5;
/** The source's pure inks give way to the Italian deck's. */
const INKS: Record<string, string> = { red: RED, "#44F": BLUE, "#FC4": GOLD };

/** Runs the package with a stand-in for React that builds plain trees. */
async function components(): Promise<Record<string, (props: object) => Element>> {
  const source = readFileSync(new URL(import.meta.resolve("@letele/playing-cards/dist/index.esm.js")), "utf8");
  const standIn = `const _extends = Object.assign, React = {
    createElement: (tag, props, ...children) => ({ tag, props: props ?? {}, children: children.filter(Boolean) }) };`;
  const module = standIn + source.replace(/^import .*$/gm, "");
  return import(`data:text/javascript,${encodeURIComponent(module)}`);
}

function attribute([name, value]: [string, unknown]): string {
  const svgName = name === "xlinkHref" ? "href" : name.replace(/^stroke(?=[A-Z])/, "stroke-");
  const svgValue = INKS[String(value)] ?? String(value).replace(/\w-\w+_svg__/, "");
  return ` ${svgName.startsWith("stroke") ? svgName.toLowerCase() : svgName}="${svgValue}"`;
}

function markup({ tag, props, children }: Element, inCourt = false): string {
  // Only the corner indices have a stroke of 80, which is too faint on a phone.
  const bolder = props.strokeWidth === 80 ? { strokeWidth: 120, transform: "scale(.95)" } : {};
  const attributes = Object.entries({ ...props, ...bolder })
    .map(attribute)
    .join("");
  if (inCourt && tag === "path" && !props.transform)
    return `<g transform="scale(${GRID})"><path transform="scale(${1 / GRID})"${attributes}/></g>`;
  const inside = children.map((child) => markup(child, props.viewBox === "0 0 1300 2000"));
  return `<${tag}${attributes}>${inside.join("")}</${tag}>`;
}

function minified(elements: Element[]): string {
  const { data } = optimize(`<svg>${elements.map((element) => markup(element)).join("")}</svg>`, {
    plugins: [
      { name: "convertPathData", params: { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 } } },
      { name: "cleanupNumericValues", params: { floatPrecision: 1 } },
    ],
  });
  return data.slice("<svg>".length, -"</svg>".length).replaceAll('"', "'");
}

/** The ace of spades carries its author's address, as text and as a QR code on a fringed pip. */
const isAdvert = ({ tag, props }: Element) => tag === "text" || tag === "path" || (tag === "use" && "stroke" in props);
const isPaper = ({ tag, props }: Element) => tag === "rect" && props.width === 239;

const deck = await components();

function elementsOf(suit: Suit, rank: string): Element[] {
  const name = FRENCH_SUITS[suit] + rank.toLowerCase();
  const component = deck[name];
  if (!component) throw new Error(`@letele/playing-cards has no card ${name}`);
  return component({}).children.filter((element) => !isPaper(element) && !(name === "Sa" && isAdvert(element)));
}

const pipOf = (suit: Suit) =>
  elementsOf(suit, "2")
    .flatMap(({ children }) => children)
    .filter(({ props }) => props.viewBox === "-600 -600 1200 1200")
    .flatMap(({ children }) => children);

const drawings = [
  ...SUITS.map((suit) => [suit, minified(pipOf(suit))]),
  ...PACK.map((card) => [card, minified(elementsOf(suitOf(card), rankOf(card)))]),
];
writeFileSync(
  new URL("../src/french/faces.json", import.meta.url),
  `${JSON.stringify(Object.fromEntries(drawings), null, 1)}\n`,
);
