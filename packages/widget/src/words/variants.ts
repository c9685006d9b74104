import { type DealRules, type VariantName, variantOf } from "@briscola/rules";
import type { Language } from "@briscola/words";
import { variantsWords } from "@briscola/words/variants";

/** A variant's entry in `variants.json`. Where it leaves a sentence out, the usual one is shown. */
interface VariantWords {
  readonly name: string;
  readonly fullName: string;
  /** Under the number of players, in the options. */
  readonly tagline?: string;
  /** These three are in the help on the order of the cards. `needed` is more than half of the pack's `total`. */
  readonly trickRule?: string;
  readonly goal?: (points: { total: number; needed: number }) => string;
  readonly scoring?: string;
}

/** All the words that are particular to a table's variant. A variant that has no entry doesn't compile. */
export function wordsOfVariant(rules: DealRules, lang: Language): VariantWords {
  const all: Record<VariantName, VariantWords> = variantsWords.in(lang);
  return all[variantOf(rules).name];
}
