/** Denari, coppe, spade, bastoni. */
export const SUITS = ["d", "c", "s", "b"] as const;
/** In the order of a new pack. J is the fante, Q the cavallo, K the re. */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "J", "Q", "K"] as const;
export const RANKS_HIGH_TO_LOW = ["A", "3", "K", "Q", "J", "7", "6", "5", "4", "2"] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}`;

/** All 40 cards, in the order from which a shuffle starts. */
export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));
export const PACK_POINTS = 120;

const POINTS: Partial<Record<Rank, number>> = { A: 11, 3: 10, K: 4, Q: 3, J: 2 };

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;

/** @example pointsOf("3d") // 10 */
export const pointsOf = (card: Card): number => POINTS[rankOf(card)] ?? 0;

/** @example pointsIn(["Ad", "Kc", "7s"]) // 15 */
export const pointsIn = (cards: readonly Card[]): number => cards.reduce((sum, card) => sum + pointsOf(card), 0);

/** A card's power within its suit, from 0 for the two to 9 for the ace. */
export const strengthOf = (card: Card): number => 9 - RANKS_HIGH_TO_LOW.indexOf(rankOf(card));
