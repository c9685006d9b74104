import { type DealRules, type VariantName, variantOf } from "@briscola/rules";
import type { Language } from "@briscola/words";
import { siteWords } from "@briscola/words/site";
import { variantsWords } from "@briscola/words/variants";

/** The name of a game, unless it is plain Briscola, which on this site goes without saying. */
export function variantLabel(rules: DealRules, lang: Language): string | null {
  // What a browser remembers may be of a variant that this version doesn't know.
  const name = rules.variant ?? variantOf(rules).name;
  const known: Partial<Record<VariantName, { name: string }>> = variantsWords.in(lang);
  return name === "briscola" ? null : (known[name]?.name ?? name);
}

/** @example describeSides({ players: 4 }, "en") // "Two teams of two" */
export function describeSides(rules: DealRules, lang: Language): string {
  const variant = variantOf(rules);
  const game = variantLabel(rules, lang);
  const { secretPartner, teams, duel, alone } = siteWords.in(lang).sides;
  if (game && variant.hasAuction) return secretPartner({ game });
  const sides = variant.hasTeams ? teams({ size: variant.sideOf(0).length }) : rules.players === 2 ? duel : alone;
  return joinFacts(game, sides);
}

export const joinFacts = (...facts: readonly (string | null)[]): string => facts.filter(Boolean).join(" · ");
