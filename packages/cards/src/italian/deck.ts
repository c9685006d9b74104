import { type Rank, rankOf, type Suit, suitOf } from "@briscola/rules";
import { back } from "../back.ts";
import { card } from "../card.ts";
import type { Deck } from "../deck.ts";
import { PAPER } from "../palette.ts";
import { svg } from "../svg.ts";
import { ACES } from "./aces.ts";
import { court } from "./courts.ts";
import { ICONS } from "./icons.ts";
import { numeral } from "./numerals.ts";
import { pen } from "./pen.ts";

const WIDTH = 200;
const HEIGHT = 330;

function drawing(rank: Rank, suit: Suit): string {
  if (rank === "A") return ACES[suit];
  return rank === "J" || rank === "Q" || rank === "K" ? court(rank, suit) : numeral(rank, suit);
}

/**
 * An Italian-suited deck in the Neapolitan manner.
 * @example image.src = `data:image/svg+xml,${encodeURIComponent(italian.face("Ad"))}`;
 */
export const italian: Deck = {
  face: (id) => card(WIDTH, HEIGHT, PAPER, pen(1.4, drawing(rankOf(id), suitOf(id)))),
  back: back(WIDTH, HEIGHT),
  suit: (suit) => svg("-40 -40 80 80", pen(3, ICONS[suit])),
  ratio: WIDTH / HEIGHT,
};
