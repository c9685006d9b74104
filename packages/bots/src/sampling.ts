/** Judges cards at any table: imagine the hidden cards many times, and play each deal out by instinct. */
import { cardOf } from "./codes.ts";
import { imagination } from "./imagine.ts";
import { Insight } from "./insight.ts";
import { instinct, playOut } from "./instinct.ts";
import { bestFirst, type Judgement } from "./judgement.ts";
import type { Outlook } from "./outlook.ts";
import type { Random } from "./random.ts";
import { believed } from "./signals.ts";

export const S = { work: 25000, softness: 16, prior: 0.15, whim: 1 };
const MOST_DEALS = 0.05;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function standardError(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length);
}

/**
 * Judges each card of the hand, the best first.
 * @param effort a multiple of the usual work
 */
export function judgeBySampling(outlook: Outlook, random: Random, effort: number): Judgement[] {
  const { seat, rules, sight } = outlook;
  const known = believed(outlook, random);
  const imagine = imagination(outlook, known);
  const insight = Insight.of(outlook, known);
  const first = imagine(random);
  const { hand } = first;
  const cardsLeft = sight.held.reduce((sum, held) => sum + held, sight.stock);
  const deals = Math.ceil(effort * S.work * Math.min(MOST_DEALS / rules.players, 1 / (hand.length ** 2 * cardsLeft)));

  const trials = hand.map((code) => ({ code, shares: [] as number[], merit: 0 }));
  for (let count = 0; count < deals; count++) {
    const position = imagine(random);
    for (const trial of trials) {
      const end = playOut(position.after(trial.code), insight, random, S.whim);
      trial.shares.push(end.share(seat));
      // A narrow result might well have gone the other way, and counting it so takes out much of the noise.
      trial.merit += (1 + Math.tanh(end.margin(seat) / S.softness)) / 2 / deals;
    }
  }
  // Where the sample can't tell two cards apart, instinct decides.
  const favourite = instinct(first, insight, random, 0);
  for (const trial of trials) if (trial.code === favourite) trial.merit += S.prior / Math.sqrt(deals);

  const ranked = bestFirst(trials);
  return ranked.map(({ code, shares, merit }) => ({
    card: cardOf(code),
    chance: mean(shares),
    merit,
    error: standardError(shares.map((share, deal) => share - (ranked[0]?.shares[deal] ?? 0))),
  }));
}
