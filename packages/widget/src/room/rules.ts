import type { Rules } from "@briscola/protocol";
import { DEFAULTS, PUBLIC_CLOCK } from "@briscola/protocol/terms";
import { variantOf } from "@briscola/rules";
import type { OptionsWords } from "@briscola/words/options";

export const SWITCHES = ["openHands", "partnersShowHands", "multipliers", "public"] as const;

/** Whether a rule can be set at this table. */
export const fits = (rule: string, rules: Rules): boolean =>
  !(rule in DEFAULTS) || variantOf(rules).allows(rule as keyof typeof DEFAULTS);

/** The rules after a change, less the options that no longer fit. */
export function amended(rules: Rules, change: Partial<Rules>): Rules {
  const next = { ...rules, ...change };
  if (next.public) next.clock ??= PUBLIC_CLOCK;
  return Object.fromEntries(Object.entries(next).filter(([rule]) => fits(rule, next))) as Rules;
}

export function clockOf(seconds: number | null | undefined, words: OptionsWords): string {
  if (!seconds) return words.noClock;
  return seconds % 60 ? words.secondsPerMove({ seconds }) : words.minutesPerMove({ minutes: seconds / 60 });
}

/** @example summaryOf({ players: 2, wins: 3, clock: 30 }, en) // "First to 3 wins · 30 s a move" */
export const summaryOf = (rules: Rules, words: OptionsWords): string =>
  [
    fits("wins", rules) ? words.wins({ wins: rules.wins ?? 1 }) : words.deals({ deals: rules.deals ?? 1 }),
    fits("auction", rules) && words.auctions[rules.auction ?? "rank"],
    clockOf(rules.clock, words),
    ...SWITCHES.map((rule) => rules[rule] && words.switches[rule].label),
  ]
    .filter(Boolean)
    .join(" · ");
