/** Games between bots, on the reducer and the views that the server uses. */
import { type Policy, seededRandom, shuffle } from "@briscola/bots";
import { eventOf, evolve, stateAfter, viewFor } from "@briscola/game";
import type { Rules } from "@briscola/protocol";
import { type Deal, layOut, type Seat, seatAfter, variantOf } from "@briscola/rules";

/** A game's own two seeds, so that what a bot draws tells it nothing of the shuffle. */
export interface Seeds {
  readonly cards: number;
  readonly bots: number;
}

export function seedsFor(games: number, seed: number): Seeds[] {
  const random = seededRandom(seed);
  const draw = (): number => Math.floor(random() * 2 ** 20) * 2 ** 32 + random() * 2 ** 32;
  return Array.from({ length: games }, () => ({ cards: draw(), bots: draw() }));
}

/** A policy that may take its time, as one from outside may. */
export type AsyncPolicy = (...args: Parameters<Policy>) => ReturnType<Policy> | Promise<ReturnType<Policy>>;

/** Plays a game of one deal, and gives that deal as it stood at first and after each move. Moves must be legal. */
export async function playGame(rules: Rules, seeds: Seeds, policyAt: (seat: Seat) => AsyncPolicy): Promise<Deal[]> {
  const { players } = rules;
  const shuffler = seededRandom(seeds.cards);
  const random = seededRandom(seeds.bots);
  let state = stateAfter([{ type: "created", game: "arena", rules, seq: 1, at: 0 }]);
  let deals: Deal[] = [];
  while (state.status !== "finished") {
    const { deal, seq } = state;
    const seat = deal?.turn ?? null;
    const dealer = deal ? seatAfter(deal.dealer, players) : 0;
    const fact =
      seat === null
        ? { type: "dealt" as const, ...layOut(shuffle([...variantOf(rules).pack], shuffler), rules, dealer) }
        : eventOf(await policyAt(seat)(viewFor(state, seat), random), seat);
    state = evolve(state, { ...fact, seq: seq + 1, at: 0 });
    if (seat === null) deals = [];
    deals.push(state.deal as Deal);
  }
  return deals;
}
