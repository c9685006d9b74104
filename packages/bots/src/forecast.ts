/** Who is likely to win, as seen by someone who can see every hand but not into the stock. */
import { type Deal, seatsOf, sightOf } from "@briscola/rules";
import { openChance } from "./duel/open.ts";
import { rollOut } from "./duel/rollouts.ts";
import { trainedNetwork } from "./duel/trained.ts";
import { Insight } from "./insight.ts";
import { playOut } from "./instinct.ts";
import { Position } from "./position.ts";
import { type Random, shuffle } from "./random.ts";

/** For each unit of effort. */
const FUTURES = 20;
/** Between two players: how many cards the network plays before its estimate is taken. */
const HORIZON = 6;
/** Real players vary, and without this a deal with no stock would always seem settled. */
export const F = { whim: 6 };

function withStockShuffled(start: Position, isTopKnown: boolean, random: Random): Position {
  const position = start.clone();
  const hidden = position.stock.slice(1, isTopKnown ? -1 : undefined);
  position.stock.splice(1, hidden.length, ...shuffle(hidden, random));
  return position;
}

/**
 * Each seat's chance of winning a deal whose trumps are known, with a draw as a share.
 * @example forecast(deal, Math.random, 10) // [0.71, 0.29]
 */
export function forecast(deal: Deal, random: Random, effort: number): number[] {
  const { rules } = deal;
  const seats = seatsOf(rules.players);
  const start = Position.of(deal);
  const insight = new Insight(rules, sightOf(deal, null));
  const futures = Array.from({ length: Math.ceil(effort * FUTURES) }, () => {
    const position = withStockShuffled(start, rules.openHands ?? false, random);
    if (rules.players === 2) {
      const chance = rules.openHands ? openChance(position, 0) : rollOut(trainedNetwork(), position, 0, HORIZON);
      return [chance, 1 - chance];
    }
    playOut(position, insight, random, F.whim);
    return seats.map((seat) => position.share(seat));
  });
  return seats.map((seat) => futures.reduce((sum, shares) => sum + (shares[seat] ?? 0), 0) / futures.length);
}
