/** Cards as small numbers, for search: ten times the suit, plus the strength. */
import { type Card, PACK, pointsOf, SUITS, strengthOf, suitOf } from "@briscola/rules";

export type Code = number;

/** @example codeOf("Ad") // 9 */
export const codeOf = (card: Card): Code => 10 * SUITS.indexOf(suitOf(card)) + strengthOf(card);

const CARDS = [...PACK].sort((a, b) => codeOf(a) - codeOf(b));
const POINTS = Uint8Array.from(CARDS, pointsOf);

/** @example cardOf(9) // "Ad" */
export const cardOf = (code: Code): Card => CARDS[code] as Card;
export const suit = (code: Code): number => (code / 10) | 0;
export const strength = (code: Code): number => code % 10;
export const points = (code: Code): number => POINTS[code] ?? 0;

export const beats = (code: Code, best: Code, trump: number): boolean =>
  suit(code) === suit(best) ? code > best : suit(code) === trump;

const BIT_COUNTS = Uint8Array.from({ length: 1024 }, (_, bits) => bits.toString(2).replaceAll("0", "").length);

/** How many cards there are in a set of one suit, which has a bit for each strength. */
export const countOf = (bits: number): number => BIT_COUNTS[bits] ?? 0;
