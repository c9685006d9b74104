import { back } from "../back.ts";
import { card } from "../card.ts";
import type { Deck } from "../deck.ts";
import { WHITE } from "../palette.ts";
import { svg } from "../svg.ts";
import faces from "./faces.json" with { type: "json" };

const WIDTH = 240;
const HEIGHT = 336;

/**
 * The French-suited deck: coins are ♦, cups ♥, swords ♠ and batons ♣, and the queen stands for the cavallo.
 * @example const { french } = await import("@briscola/cards/french");
 */
export const french: Deck = {
  face: (id) => card(WIDTH, HEIGHT, WHITE, faces[id]),
  back: back(WIDTH, HEIGHT),
  suit: (suit) => svg("-550 -550 1100 1100", faces[suit]),
  ratio: WIDTH / HEIGHT,
};
