/** Reading tricks: who takes one, and what they add up to. */
import { type Card, type Suit, strengthOf, suitOf } from "./cards.ts";
import type { Play, Trick } from "./state.ts";
import { type Seat, seatAfter } from "./table.ts";

/** @example beats("2d", "As", "d") // true: any trump beats any plain card */
export const beats = (card: Card, best: Card, trump: Suit | null): boolean =>
  suitOf(card) === suitOf(best) ? strengthOf(card) > strengthOf(best) : suitOf(card) === trump;

/** The play that takes the trick as it stands. The trick must hold a card. */
export const winningPlay = (trick: readonly Play[], trump: Suit | null): Play =>
  trick.reduce((best, play) => (beats(play.card, best.card, trump) ? play : best));

/** Who played each card of a finished trick. */
export const playsOf = ({ leader, cards }: Trick): Play[] =>
  cards.map((card, index) => ({ seat: seatAfter(leader, cards.length, index), card }));

/** @example pointsOfSide([10, 20, 30, 60], [1, 3]) // 80 */
export const pointsOfSide = (points: readonly number[], side: readonly Seat[]): number =>
  side.reduce((sum, seat) => sum + (points[seat] ?? 0), 0);
