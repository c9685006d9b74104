/** Cards as small numbers, for search: ten times the suit, plus the strength. */
import { type Card, type DealRules, SUITS, suitOf, type Variant, variantOf } from "@briscola/rules";

export type Code = number;

export const suit = (code: Code): number => (code / 10) | 0;
export const strength = (code: Code): number => code % 10;

export const beats = (code: Code, best: Code, trump: number): boolean =>
  suit(code) === suit(best) ? code > best : suit(code) === trump;

const BIT_COUNTS = Uint8Array.from({ length: 1024 }, (_, bits) => bits.toString(2).replaceAll("0", "").length);

/** How many cards there are in a set of one suit, which has a bit for each strength. */
export const countOf = (bits: number): number => BIT_COUNTS[bits] ?? 0;

/** A variant's cards as codes. Its ranks decide which card a code is, and so what the code is worth. */
export class CodedPack {
  private static readonly byVariant = new Map<Variant, CodedPack>();
  readonly totalPoints: number;
  private readonly variant: Variant;
  private readonly cards: Card[] = [];
  private readonly points = new Uint8Array(40);

  private constructor(variant: Variant) {
    this.variant = variant;
    this.totalPoints = variant.pointsIn(variant.pack);
    for (const card of variant.pack) {
      this.cards[this.codeOf(card)] = card;
      this.points[this.codeOf(card)] = variant.pointsOf(card);
    }
  }

  /** @example CodedPack.of({ players: 2 }).codeOf("Ad") // 9 */
  static of(rules: DealRules): CodedPack {
    const variant = variantOf(rules);
    const pack = CodedPack.byVariant.get(variant) ?? new CodedPack(variant);
    CodedPack.byVariant.set(variant, pack);
    return pack;
  }

  codeOf(card: Card): Code {
    return 10 * SUITS.indexOf(suitOf(card)) + this.variant.strengthOf(card);
  }

  codesOf(cards: readonly Card[]): Code[] {
    return cards.map((card) => this.codeOf(card));
  }

  cardOf(code: Code): Card {
    return this.cards[code] as Card;
  }

  pointsOf(code: Code): number {
    return this.points[code] ?? 0;
  }
}

/** A card worth this much is a carico: in Briscola, an ace or a three. */
export const CARICO = 10;
