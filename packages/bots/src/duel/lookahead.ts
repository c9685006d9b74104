/**
 * Searches the end of a two-player deal over every way that the unseen cards can lie. The searcher makes one choice for
 * all the deals that look alike to them, so the search never counts on knowing a card before it is seen.
 */
import type { Seat } from "@briscola/rules";
import type { Code } from "../codes.ts";
import type { Position } from "../position.ts";
import { perfectMargin } from "./endgame.ts";
import type { Network } from "./network.ts";
import { type Guess, keyOf, tendencies } from "./reading.ts";

/** One way that the cards may lie, and how likely it is. */
interface World {
  readonly position: Position;
  readonly weight: number;
}

export const L = { unlikely: 0.08, slip: 0 };
/** What a point is worth beside a win: too little to risk the deal for, and enough to play on properly. */
const POINT = 1e-6;

const orders = (codes: readonly Code[]): Code[][] =>
  codes.length < 2
    ? [[...codes]]
    : codes.flatMap((code, at) => orders(codes.toSpliced(at, 1)).map((rest) => [code, ...rest]));

const after = (worlds: readonly World[], code: Code, chance = 1): World[] =>
  worlds.map(({ position, weight }) => ({ position: position.after(code), weight: weight * chance }));

function byMoversHand(worlds: readonly World[]): World[][] {
  const groups = new Map<number, World[]>();
  for (const world of worlds) append(groups, keyOf(world.position.hand), [world]);
  return [...groups.values()];
}

function append(groups: Map<number, World[]>, key: number, worlds: World[]): void {
  const group = groups.get(key);
  if (group) group.push(...worlds);
  else groups.set(key, worlds);
}

/** The weighted sum of `seat`'s results over worlds in which the same cards have been played. */
function worth(network: Network, seat: Seat, worlds: readonly World[]): number {
  const { stock, turn } = (worlds[0] as World).position;
  let sum = 0;
  if (stock.length === 0) {
    for (const { position, weight } of worlds) {
      const margin = perfectMargin(position, seat);
      sum += weight * ((1 + Math.sign(margin)) / 2 + POINT * margin);
    }
    return sum;
  }

  const replies = new Map<Code, World[]>();
  for (const group of byMoversHand(worlds)) {
    const { position } = group[0] as World;
    if (turn === seat) {
      sum += Math.max(...position.hand.map((code) => worth(network, seat, after(group, code))));
      continue;
    }
    const chances = tendencies(network, position, L.slip).map((chance) => (chance < L.unlikely ? 0 : chance));
    const total = chances.reduce((all, chance) => all + chance, 0);
    for (const [slot, code] of position.hand.entries()) {
      if (chances[slot]) append(replies, code, after(group, code, chances[slot] / total));
    }
  }
  for (const group of replies.values()) sum += worth(network, seat, group);
  return sum;
}

/** The mover's chance after each card of the hand, against an opponent who holds one of `guesses`. */
export function lookAhead(
  network: Network,
  now: Position,
  unseen: readonly Code[],
  guesses: readonly Guess[],
): number[] {
  const worlds = guesses.flatMap(({ hand, weight }) =>
    orders(unseen.filter((code) => !hand.includes(code))).map((order, _, all) => {
      const position = now.clone();
      position.hands[1 - now.turn] = [...hand];
      position.stock = [now.faceUp, ...order];
      return { position, weight: weight / all.length };
    }),
  );
  return now.hand.map((code) => worth(network, now.turn, after(worlds, code)));
}
