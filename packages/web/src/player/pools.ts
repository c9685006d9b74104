/** A pool is a variant and a table size, such as `briscola-2`. Each has its own ratings and figures. */
import { type DealRules, type Players, type VariantName, variantOf } from "@briscola/rules";
import type { Language } from "@briscola/words";
import { playerWords } from "@briscola/words/player";
import { variantLabel } from "../games/describe.ts";

/** Rated games after which the server no longer calls a rating provisional. */
export const ESTABLISHED = 10;

export const poolOf = (rules: DealRules): string => `${variantOf(rules).name}-${rules.players}`;

/** @example poolName("chiamata-5", "en") // "Chiamata for 5" */
export function poolName(pool: string, lang: Language): string {
  const [variant, size] = pool.split("-");
  const rules = { variant: variant as VariantName, players: Number(size) as Players };
  return playerWords.in(lang).pool({ game: variantLabel(rules, lang) ?? "Briscola", players: rules.players });
}

export const ladderAddress = (pool: string): string => `/ladders?pool=${pool}`;
