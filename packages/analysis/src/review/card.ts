import type { Random } from "@briscola/bots";
import { type Judgement, judge, observeDeal } from "@briscola/bots/study";
import type { Deal, Play } from "@briscola/rules";
import type { CardReview } from "./types.ts";

/** A mistake costs at least this much of the chance of winning, and at least this many standard errors. */
const SERIOUS = 0.05;
const BEYOND_NOISE = 3;

export const rounded = (chance: number): number => Math.round(1000 * chance) / 1000 || 0;

/** Judges a card from its player's sight of the deal before it. */
export function reviewCard(
  before: Deal,
  { seat, card }: Play,
  random: Random,
  effort: number,
): Omit<CardReview, "seq"> {
  const judged = judge(observeDeal(before, seat), random, effort);
  const played = judged.find((option) => option.card === card) as Judgement;
  const first = judged[0] ?? played;
  const cost = rounded(Math.max(0, first.chance - played.chance));
  const best = cost > 0 ? first : played;
  const others = judged.filter((option) => option !== best).sort((a, b) => b.chance - a.chance);
  return {
    seat,
    card,
    best: best.card,
    cost,
    isMistake: cost >= Math.max(SERIOUS, BEYOND_NOISE * played.error),
    // Ranking draws on the points as well, so a lesser card's share of wins can come out higher by luck.
    options: [best, ...others].map((option) => ({
      card: option.card,
      chance: rounded(Math.min(option.chance, best.chance)),
    })),
  };
}
