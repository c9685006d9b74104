/** Released before a game had a name. These know only Briscola and Chiamata. */
import type { Card, Suit } from "./cards.ts";
import type { Play, Trick } from "./state.ts";
import type { Players, Seat } from "./table.ts";
import { type Variant, variantOf } from "./variant.ts";

const usual = (players = 2): Variant => variantOf({ players: players as Players });
const briscola = /* @__PURE__ */ usual();

/** @deprecated Use `variantOf(rules).pointsOf`. */
export const pointsOf = (card: Card): number => briscola.pointsOf(card);
/** @deprecated Use `variantOf(rules).pointsIn`. */
export const pointsIn = (cards: readonly Card[]): number => briscola.pointsIn(cards);
/** @deprecated Use `variantOf(rules).strengthOf`. */
export const strengthOf = (card: Card): number => briscola.strengthOf(card);
/** @deprecated Use `variantOf(rules).beats`. */
export const beats = (card: Card, best: Card, trump: Suit | null): boolean => briscola.beats(card, best, trump);
/** @deprecated Use `variantOf(rules).winningPlay`. */
export const winningPlay = (trick: readonly Play[], trump: Suit | null): Play => briscola.winningPlay(trick, trump);
/** @deprecated Use `variantOf(rules).playsOf`. */
export const playsOf = (trick: Trick): Play[] => usual(trick.cards.length).playsOf(trick);
/** @deprecated Use `variantOf(rules).handSize`. */
export const handSizeFor = (players: Players): number => usual(players).handSize;
/** @deprecated Use `variantOf(rules).pack`. */
export const packFor = (players: Players): Card[] => [...usual(players).pack];
/** @deprecated Use `variantOf(rules).hasTeams`. */
export const hasTeams = (players: number): boolean => usual(players).hasTeams;
/** @deprecated Use `variantOf(rules).sideOf`. */
export const sideOf = (seat: Seat, players: number): Seat[] => usual(players).sideOf(seat);
