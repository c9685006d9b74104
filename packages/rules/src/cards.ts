/** Denari, coppe, spade, bastoni. */
export const SUITS = ["d", "c", "s", "b"] as const;
/** In the order of a new pack. J is the fante, Q the cavallo, K the re. */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "J", "Q", "K"] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}`;

/** All 40 cards, in the order from which a shuffle starts. */
export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;
