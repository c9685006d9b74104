import type { Card, Suit } from "@briscola/rules";

/** The pictures of one pack. Each is a standalone SVG document that scales to its box and needs no font. */
export interface Deck {
  /** A card's face, with its paper and rounded outline. */
  face(card: Card): string;
  back: string;
  /** A square icon, for a light background. */
  suit(suit: Suit): string;
  /** A card's width divided by its height. */
  ratio: number;
}
