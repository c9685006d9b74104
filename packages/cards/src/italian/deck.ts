import { rankOf, type Suit, suitOf } from "@briscola/rules";
import type { Deck } from "../deck.ts";
import { BLUE, GOLD, GREEN, INK, PAPER, RED, SKIN, WINE } from "../palette.ts";
import { at, disc, group, shape, svg } from "../svg.ts";
import { baton, coin, cup, sword } from "./pips.ts";

const PIPS: Record<Suit, string> = { d: coin, c: cup, s: sword, b: baton(GREEN) };
const inked = (drawing: string) =>
  group(`stroke="${INK}" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round"`, drawing);
const card = (fill: string, drawing: string) =>
  svg(
    "0 0 200 330",
    `<rect x="1" y="1" width="198" height="328" rx="14" fill="${fill}" stroke="#b9ab90" stroke-width="2"/>${inked(at(100, 165, drawing))}`,
  );
const ROWS = [[1], [1, 1], [1, 2], [2, 2], [2, 1, 2], [2, 2, 2], [2, 3, 2]];
const figure = (fill: string) => shape(fill, "M20-60L-20 130H60Z") + disc(SKIN, 20, 20, -70);
const COURTS = {
  J: figure(GREEN),
  Q: figure(BLUE) + shape(WINE, "M-80 0L-50-20-20 30H80V130H65V80H-30V130H-45V20Z"),
  K: figure(RED) + shape(GOLD, "M0-85V-120L10-100 20-120 30-100 40-120V-85Z"),
};

/** An Italian-suited deck in the Neapolitan manner. */
export const italian: Deck = {
  face(id) {
    const rank = rankOf(id);
    const pip = PIPS[suitOf(id)];
    if (rank === "J" || rank === "Q" || rank === "K") return card(PAPER, COURTS[rank] + at(-50, -70, pip, 0.8));
    const rows = ROWS[rank === "A" ? 0 : Number(rank) - 1] ?? [];
    const row = (count: number, y: number) =>
      Array.from({ length: count }, (_, x) =>
        at((x - (count - 1) / 2) * 62, (y - (rows.length - 1) / 2) * (280 / rows.length), pip, 2 / rows.length),
      );
    return card(PAPER, rows.flatMap(row).join(""));
  },
  back: card(WINE, coin),
  suit: (suit) =>
    svg("-50 -50 100 100", inked("sb".includes(suit) ? at(0, 0, PIPS[suit], 0.85, 45) : at(0, 0, PIPS[suit], 1.25))),
  ratio: 200 / 330,
};
