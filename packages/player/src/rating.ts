/** Ratings, by Weng and Lin's method as openskill has it, on the scale that chess players know. */
import { type DealRules, variantOf } from "@briscola/rules";
import { rate } from "openskill";

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export interface Rating extends Skill {
  readonly games: number;
  readonly chart: readonly { readonly at: number; readonly rating: number }[];
}

const UNRATED: Rating = { mu: 1500, sigma: 150, games: 0, chart: [] };
/** With this `beta` a lead of 100 wins about 64% of games, as with Elo. `tau` keeps an old rating able to move. */
const SCALE = { beta: 125, tau: 2 };
/** One deal is mostly luck, so a rating says little before this many. */
const ESTABLISHED = 10;

export const poolOf = (rules: DealRules): string => `${variantOf(rules).name}-${rules.players}`;

export const ratingIn = (ratings: Readonly<Record<string, Rating>>, pool: string): Rating => ratings[pool] ?? UNRATED;

export const isProvisional = ({ games }: Rating): boolean => games < ESTABLISHED;

export const NEWCOMER: Skill = { mu: UNRATED.mu, sigma: UNRATED.sigma };

/**
 * The new skill of the first player of the first side.
 * @param places by side, the lowest best, and equal for a draw
 */
export function skillAfter(sides: readonly (readonly Skill[])[], places: readonly number[]): Skill {
  // The method adds up a side's skills, so Chiamata's caller and partner would always be taken to lose to the three.
  const size = Math.max(...sides.map((side) => side.length));
  const even = sides.map((side) => {
    const mean = (of: keyof Skill): number => side.reduce((sum, skill) => sum + skill[of], 0) / side.length;
    return Array.from({ length: size }, (_, index) => side[index] ?? { mu: mean("mu"), sigma: mean("sigma") });
  });
  const { mu, sigma } = rate(even, { ...SCALE, rank: [...places] }).flat()[0] as Skill;
  return { mu, sigma };
}
