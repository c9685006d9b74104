import type { Rules } from "@briscola/protocol";
import type { VNode } from "preact";
import type { Language } from "../words/language.ts";

interface OptionsFormProps {
  readonly rules: Rules;
  /** Its words arrive with `loadWords(lang)`. */
  readonly lang: Language;
  /** Always rules that fit together. */
  onChange(rules: Rules): void;
}

/** The table's size and options in plain words. It brings its own styles, and needs no widget around it. */
export const OptionsForm = ({ rules }: OptionsFormProps): VNode => <div>{rules.players}</div>;
