import { italian } from "../index.ts";
import { at } from "../svg.ts";
import { nested } from "./render.ts";

/** How far below a fan's cards their pivot lies, in card widths. */
const PIVOT = 8;

/** A card with its shadow, centred on the origin. The shadow is flat, since a blur makes a PNG much heavier. */
export function laid(card: string, width: number): string {
  const height = width / italian.ratio;
  const shadow = `<rect x="${-width * 0.52}" y="${-height * 0.49}" width="${width * 1.03}" height="${height * 1.01}" rx="${width * 0.08}" opacity=".25"/>`;
  return shadow + nested(card, width, italian.ratio);
}

/** Cards spread `step` degrees apart, the middle one on the origin and on top. */
export function fan(cards: readonly string[], width: number, step: number): string {
  const reach = PIVOT * width;
  return cards
    .map((card, i) => ({ card, turn: (i - (cards.length - 1) / 2) * step }))
    .sort((a, b) => Math.abs(b.turn) - Math.abs(a.turn))
    .map(({ card, turn }) => at(0, reach, at(0, -reach, laid(card, width)), 1, turn))
    .join("");
}
