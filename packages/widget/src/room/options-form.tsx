import type { Rules } from "@briscola/protocol";
import { TABLE_SIZES, variantOf } from "@briscola/rules";
import type { Language } from "@briscola/words";
import { optionsWords } from "@briscola/words/options";
import type { VNode } from "preact";
import { Fields, Segments, Select, Switch } from "../ui/fields.tsx";
import { wordsOfVariant } from "../words/variants.ts";
import { amended, clockOf, fits, SWITCHES, summaryOf } from "./rules.ts";

interface OptionsFormProps {
  readonly rules: Rules;
  /** Its words arrive with `loadWords(lang)`. */
  readonly lang: Language;
  /** Always rules that fit together. */
  onChange(rules: Rules): void;
}

/** A table made through the API may have a value that the form wouldn't offer. */
const including = (value: number, usual: readonly number[]) => [...new Set([...usual, value])].sort((a, b) => a - b);

/** The table's size and options in plain words. It brings its own styles, and needs no widget around it. */
export function OptionsForm({ rules, lang, onChange }: OptionsFormProps): VNode {
  const words = optionsWords.in(lang);
  const change = (to: Partial<Rules>) => onChange(amended(rules, to));
  const length = fits("wins", rules) ? "wins" : "deals";
  const lengths = length === "wins" ? [1, 2, 3, 4, 5, 6, 7] : [1, 2, 3, 5, 10, 15, 20, 25];
  // A table that names its variant keeps it. At any other, the variant follows from the number of players.
  const sizes = rules.variant ? variantOf(rules).sizes : TABLE_SIZES;
  const clock = rules.clock ?? 0;
  return (
    <Fields>
      <Segments
        label={words.players}
        options={sizes}
        value={rules.players}
        name={String}
        note={wordsOfVariant(rules, lang).tagline ?? words.sizes(rules)}
        onChange={(players) => change({ players })}
      />
      <Select
        label={words.length}
        options={including(rules[length] ?? 1, lengths)}
        value={rules[length] ?? 1}
        name={(count) => words[length]({ wins: count, deals: count })}
        onChange={(count) => change({ [length]: count })}
      />
      {fits("auction", rules) && (
        <Select
          label={words.auction}
          options={["rank", "points"] as const}
          value={rules.auction ?? "rank"}
          name={(auction) => words.auctions[auction]}
          onChange={(auction) => change({ auction })}
        />
      )}
      <Select
        label={words.clock}
        options={including(clock, [...(rules.public ? [] : [0]), 10, 15, 30, 60, 120, 300, 600])}
        value={clock}
        name={(seconds) => clockOf(seconds, words)}
        onChange={(seconds) => change({ clock: seconds || null })}
      />
      {SWITCHES.filter((rule) => fits(rule, rules)).map((rule) => (
        <Switch
          key={rule}
          {...words.switches[rule]}
          isOn={rules[rule] ?? false}
          onChange={(isOn) => change({ [rule]: isOn })}
        />
      ))}
    </Fields>
  );
}

/** The rules in a line. Its words arrive with `loadWords(lang)`. */
export const describeRules = (rules: Rules, lang: Language): string => summaryOf(rules, optionsWords.in(lang));
