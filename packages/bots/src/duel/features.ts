/**
 * What the network is told of a two-player deal just after the mover has chosen a card. No input names a plain suit:
 * each card is described by what is still out above and below it, so whatever is learnt of one suit holds for all.
 */

import { beats, type Code, countOf, strength, suit } from "../position/codes.ts";
import type { Position } from "../position/position.ts";
import { HALF, points } from "./game.ts";
import { type Features, REMEMBERED_TRICKS, ROW, SCORE_STEP, TELLS } from "./inputs.ts";

/** 0 for a card worth nothing, 1 for a fante, cavallo or re, 2 for a three or an ace. */
const gradeOf = (code: Code): number => (strength(code) < 5 ? 0 : strength(code) < 8 ? 1 : 2);

/** By strength, the first of the rows that count the cards out above it. The five lowest share theirs. */
const ABOVE = [0, 0, 0, 0, 0, 10, 15, 19, 22, 24];

/** What kind of answer `reply` was to `lead`, of 24. */
function replyKind(lead: Code, reply: Code, trump: number): number {
  const leadKind = suit(lead) === trump ? 3 : gradeOf(lead);
  if (suit(reply) === trump) return 6 * leadKind + (gradeOf(reply) === 0 ? 4 : 5);
  return 6 * leadKind + (beats(reply, lead, trump) ? 3 : gradeOf(reply));
}

/** Describes a position to the network: once for all that the choice can't change, then once for each card. */
export class FeatureEncoder {
  /** By suit, the cards that the mover hasn't seen, as bits. */
  private readonly unseen = [0, 0, 0, 0];
  /** By suit, how many tricks ago the opponent let a lead of it pass, or -1. */
  private readonly passed = [0, 0, 0, 0];

  situation(position: Position, into: Features): void {
    const { stock } = position;
    const { trump, faceUp } = position.terms;
    into.count = 0;
    for (let each = 0; each < 4; each++) {
      const bits = position.outstanding(each);
      this.unseen[each] = bits;
      this.passed[each] = -1;
      if (each === trump) continue;
      into.add(ROW.PLAIN_SUIT + 9 * (bits >> 8) + countOf(bits & 255));
      into.add(ROW.PLAIN_FIGURES + ((bits >> 5) & 7));
    }
    const trumps = this.unseen[trump] ?? 0;
    into.add(ROW.HIGH_TRUMPS + (trumps >> 7));
    into.add(ROW.LOW_TRUMPS + 6 * ((trumps >> 5) & 3) + countOf(trumps & 31));
    into.add(ROW.TRUMP_COUNT + countOf(trumps));
    into.add(ROW.TRUMP_DENSITY, (4 * countOf(trumps)) / (stock.length + 2 - position.inTrick));
    into.add(ROW.FACE_UP + strength(faceUp));
    into.add(ROW.STOCK + stock.length / 2 - 1);
    this.tells(position, into);
  }

  /**
   * Call after `situation`.
   * @returns 0, or if the card settles the deal, infinity for a win and minus infinity for a loss
   */
  choice(position: Position, code: Code, into: Features): number {
    const { hand, turn } = position;
    const { trump } = position.terms;
    const isLead = position.inTrick === 0;
    const takes = !isLead && beats(code, position.best, trump);
    const stake = isLead ? 0 : position.trickPoints + points(code);
    const own = (position.points[turn] ?? 0) + (takes ? stake : 0);
    const other = (position.points[1 - turn] ?? 0) + (takes ? 0 : stake);
    if (own > HALF || other > HALF) return own > HALF ? Infinity : -Infinity;

    into.count = 0;
    addScore(ROW.OWN_SCORE, own, into);
    addScore(ROW.OTHER_SCORE, other, into);
    into.add(ROW.ADVANTAGE, (own - other) / (2 * Math.sqrt(2 * HALF + 10 - own - other)));
    if (isLead) this.card(ROW.LED, code, trump, into);
    else into.add(ROW.TRICK_TAKEN + Number(takes));

    const slot = hand.indexOf(code);
    const first = Math.min(hand[(slot + 1) % 3] as Code, hand[(slot + 2) % 3] as Code);
    const second = Math.max(hand[(slot + 1) % 3] as Code, hand[(slot + 2) % 3] as Code);
    this.card(ROW.KEPT, first, trump, into);
    this.card(ROW.KEPT, second, trump, into);
    addPair(ROW.KEPT_TOGETHER, first, second, trump, into);
    if (isLead) addPair(ROW.KEPT_BEHIND_LEAD, code, first, trump, into);
    if (isLead) addPair(ROW.KEPT_BEHIND_LEAD, code, second, trump, into);
    return 0;
  }

  /** The opponent's last few plays, which hint at the cards that they kept. */
  private tells({ played, turn, inTrick, terms: { trump } }: Position, into: Features): void {
    let isLead = inTrick === 1;
    for (let play = played, age = 0; play && age < REMEMBERED_TRICKS; play = play.before, isLead = !isLead) {
      if (play.seat === turn) continue;
      const { code, before } = play;
      if (isLead || !before) {
        into.add(ROW.TELL + TELLS * age + 24 + gradeOf(code) + (suit(code) === trump ? 3 : 0));
      } else {
        into.add(ROW.TELL + TELLS * age + replyKind(before.code, code, trump));
        const led = suit(before.code);
        if (this.passed[led] === -1 && !(suit(code) === led && code > before.code)) this.passed[led] = age;
      }
      age++;
    }
  }

  private card(base: number, code: Code, trump: number, into: Features): void {
    const unseen = this.unseen[suit(code)] ?? 0;
    const isTrump = suit(code) === trump;
    const rank = strength(code);
    const grade = gradeOf(code);
    const start = base + (isTrump ? 53 : 0);
    into.add(start + (ABOVE[rank] ?? 0) + countOf(unseen >> rank));
    // A small card matters by the three and ace that could take it, and those by the cards that they could take.
    if (grade < 2) into.add(start + 25 + 4 * grade + (unseen >> 8));
    else into.add(start + 33 + 10 * (rank - 8) + countOf(unseen & ((1 << rank) - 1)));
    const passed = this.passed[suit(code)] ?? -1;
    if (!isTrump && passed >= 0) into.add(base + 106 + 3 * passed + grade);
  }
}

/** Shares a score between the two nearest steps. */
function addScore(base: number, score: number, into: Features): void {
  const step = Math.floor(score / SCORE_STEP);
  const beyond = score / SCORE_STEP - step;
  into.add(base + step, 1 - beyond);
  if (beyond > 0) into.add(base + step + 1, beyond);
}

function addPair(base: number, code: Code, other: Code, trump: number, into: Features): void {
  if (suit(code) === suit(other) && suit(code) !== trump) into.add(base + 3 * gradeOf(code) + gradeOf(other));
}
