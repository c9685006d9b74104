/** Reads the opponent's hand from their play: a hand is as likely as the network finds the cards they chose from it. */
import { type Code, codeOf } from "../codes.ts";
import { pull } from "../imagine.ts";
import { type Outlook, playsIn } from "../outlook.ts";
import { Position } from "../position.ts";
import type { Network } from "./network.ts";

export const R = { temper: 0.15, slip: 0.1, depth: 3 };

/** How likely an opponent is to play each card of the mover's hand: mostly the better ones, but anything may happen. */
export function tendencies(network: Network, position: Position, slip: number): number[] {
  const logOdds = network.appraise(position).map((value) => Math.max(-20, Math.min(20, value)));
  const best = Math.max(...logOdds);
  const odds = logOdds.map((value) => Math.exp((value - best) / R.temper));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => ((1 - slip) * value) / total + slip / odds.length);
}

/** A hand that the opponent may hold, and how likely it is. */
export interface Guess {
  readonly hand: readonly Code[];
  readonly weight: number;
}

/** The same number for the same cards in any order. */
export const keyOf = (hand: readonly Code[]): number => hand.reduce((key, code) => key + 2 ** code, 0);

const choices = (codes: readonly Code[], size: number): Code[][] =>
  size === 0
    ? [[]]
    : codes.flatMap((code, at) => choices(codes.slice(at + 1), size - 1).map((rest) => [code, ...rest]));

/** Each card that the opponent has played, with all that was public just before it. */
function opponentsTurns({ sight, seat }: Outlook, { faceUp }: Position): { position: Position; code: Code }[] {
  const position = Position.opening(new Array<Code>(40).fill(faceUp));
  const turns = [];
  for (const play of playsIn(sight)) {
    const code = codeOf(play.card);
    position.turn = play.seat;
    position.hands[play.seat] = [code];
    if (play.seat !== seat) turns.push({ position: position.clone(), code });
    position.play(code);
  }
  return turns;
}

/** Every hand that the opponent can hold while there is a stock. The weights sum to 1. */
export function readHand(network: Network, outlook: Outlook, now: Position, unseen: readonly Code[]): Guess[] {
  const turns = opponentsTurns(outlook, now).slice(-R.depth);
  // The weight of each pair that the opponent may have kept, carried forward a trick at a time.
  let weigh = (pair: readonly Code[]): number => pair.reduce((product, code) => product * pull(now, code), 1);
  const afterDrawing = (hand: readonly Code[]): number =>
    hand.reduce((sum, _, drawn) => sum + weigh(hand.toSpliced(drawn, 1)), 0);

  for (const [index, { position, code }] of turns.entries()) {
    const pool = [...unseen, ...turns.slice(index + 1).map((later) => later.code)];
    const weights = new Map<number, number>();
    for (const pair of choices(pool, 2)) {
      position.hands[position.turn] = [code, ...pair];
      weights.set(keyOf(pair), afterDrawing(position.hand) * (tendencies(network, position, R.slip)[0] ?? 0));
    }
    weigh = (pair) => weights.get(keyOf(pair)) ?? 0;
  }

  const hands = choices(unseen, now.handOf(1 - outlook.seat).length);
  const guesses = hands.map((hand) => ({ hand, weight: hand.length === 2 ? weigh(hand) : afterDrawing(hand) }));
  const total = guesses.reduce((sum, { weight }) => sum + weight, 0);
  return guesses.map(({ hand, weight }) => ({ hand, weight: weight / total }));
}
