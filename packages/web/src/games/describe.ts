import { type DealRules, variantOf } from "@briscola/rules";
import type { SiteWords } from "@briscola/words/site";

/** The name of a game, unless it is plain Briscola, which on this site goes without saying. */
export function variantLabel(rules: DealRules, words: SiteWords): string | null {
  // What a browser remembers may be of a variant that this version doesn't know.
  const name = rules.variant ?? variantOf(rules).name;
  const names: Partial<Record<string, string>> = words.variants;
  return name === "briscola" ? null : (names[name] ?? name);
}

/** @example describeSides({ players: 4 }, en) // "Two teams of two" */
export function describeSides(rules: DealRules, words: SiteWords): string {
  const variant = variantOf(rules);
  const game = variantLabel(rules, words);
  const { secretPartner, teams, duel, alone } = words.sides;
  if (game && variant.hasAuction) return secretPartner({ game });
  const sides = variant.hasTeams ? teams({ size: variant.sideOf(0).length }) : rules.players === 2 ? duel : alone;
  return joinFacts(game, sides);
}

export const joinFacts = (...facts: readonly (string | null)[]): string => facts.filter(Boolean).join(" · ");
