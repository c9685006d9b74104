/**
 * Judges a card by the trick at hand: the chance that the side takes it, times its points, less the worth of keeping
 * the card. It is quick enough to play out imagined deals, and reads no card that the mover couldn't know.
 */
import type { Seat } from "@briscola/rules";
import { beats, type Code, points, strength, suit } from "./codes.ts";
import type { Position } from "./position.ts";

/** What the players know besides their own hands and the cards played. */
export interface Insight {
  /** Whether `viewer` knows that `holder` has this card. */
  sees(viewer: Seat, holder: Seat, code: Code): boolean;
  /** In Chiamata, by seat, the odds of being the partner as the table sees them. */
  readonly partnerOdds: readonly number[];
}

export const W: number[] = [5, 0.5, 0.9, 0.15, 0.05, 0.15, 0.075, 2.5, 0.9, 0.5];

const BIT_COUNTS = Uint8Array.from({ length: 1024 }, (_, bits) => bits.toString(2).replaceAll("0", "").length);
const countOf = (bits: number): number => BIT_COUNTS[bits] ?? 0;

/** How sure `seat` is that `other` is on its side. */
function trust(position: Position, { partnerOdds }: Insight, seat: Seat, other: Seat): number {
  const { contract } = position;
  const isSecret = contract !== null && seat !== contract.partner && position.isUnplayed(contract.called);
  if (!isSecret || seat === other) return Number(position.areAllies(seat, other));
  if (other === contract.caller) return 0;
  let total = 1e-9;
  for (let suspect = 0; suspect < position.players; suspect++) if (suspect !== seat) total += partnerOdds[suspect] ?? 0;
  const isPartner = (partnerOdds[other] ?? 0) / total;
  return seat === contract.caller ? isPartner : 1 - isPartner;
}

/** The chance that `draws` cards out of `pool` include one of `wanted`. */
function chanceOfAny(wanted: number, pool: number, draws: number): number {
  let none = 1;
  for (let drawn = 0; drawn < draws; drawn++) none *= Math.max(0, pool - wanted - drawn) / Math.max(1, pool - drawn);
  return 1 - none;
}

/** The cards of a suit that the mover can't place in their own hand or under the stock, as bits. */
function outstanding(position: Position, ofSuit: number): number {
  let bits = position.unplayed[ofSuit] ?? 0;
  for (const code of position.hand) if (suit(code) === ofSuit) bits &= ~(1 << strength(code));
  if (position.stock.length > 0 && ofSuit === position.trump) bits &= ~(1 << strength(position.faceUp));
  return bits;
}

/** The chance that `other` can and will beat `best`, with `stake` points on the table. */
function threat(position: Position, insight: Insight, other: Seat, best: Code, stake: number): number {
  const { trump, turn, stock, hand, players, trickSize } = position;
  const urge = Math.min(1, (W[5] ?? 0) + (W[6] ?? 0) * stake);
  let hidden = 0;
  let seen = 0;
  for (const code of position.handOf(other)) {
    if (!insight.sees(turn, other, code)) hidden++;
    else if (beats(code, best, trump)) seen = Math.max(seen, suit(code) === trump ? urge : 1);
  }
  const pool = (players - 1) * hand.length - trickSize + Math.max(0, stock.length - 1);
  const higher = chanceOfAny(countOf(outstanding(position, suit(best)) >> (strength(best) + 1)), pool, hidden);
  if (suit(best) === trump) return Math.max(seen, higher * urge);
  const ruff = chanceOfAny(countOf(outstanding(position, trump)), pool, hidden);
  return Math.max(seen, 1 - (1 - higher * (W[8] ?? 0)) * (1 - ruff * urge));
}

/** What a card is likely to earn if it is kept for a later trick. */
function keepingWorth({ trump, hand, stock }: Position, code: Code): number {
  if (suit(code) !== trump) return (W[3] ?? 0) * points(code) + (W[4] ?? 0) * strength(code);
  const power = (W[0] ?? 0) + (W[1] ?? 0) * strength(code);
  return (W[2] ?? 0) * points(code) + power * (stock.length > 0 || hand.length > 3 ? 1 : 2 * (W[9] ?? 0));
}

/** The points that playing a card gains for the mover's side, give or take a constant. */
export function appeal(position: Position, insight: Insight, code: Code): number {
  const { turn, players, trickSize } = position;
  const takes = trickSize === 0 || beats(code, position.best, position.trump);
  const best = takes ? code : position.best;
  let ours = takes ? 1 : trust(position, insight, turn, position.taker);
  let stake = position.trickPoints + points(code);
  for (let step = 1; step < players - trickSize; step++) {
    const other = (turn + step) % players;
    ours += threat(position, insight, other, best, stake) * (trust(position, insight, turn, other) - ours);
    stake += W[7] ?? 0;
  }
  return (2 * ours - 1) * stake - keepingWorth(position, code);
}

/** The mover's most appealing card. */
export function instinct(position: Position, insight: Insight): Code {
  const { hand } = position;
  let choice = hand[0] as Code;
  if (hand.length === 1) return choice;
  let most = Number.NEGATIVE_INFINITY;
  for (const code of hand) {
    const value = appeal(position, insight, code);
    if (value > most) {
      most = value;
      choice = code;
    }
  }
  return choice;
}
