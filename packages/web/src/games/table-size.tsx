import { type Players, TABLE_SIZES } from "@briscola/rules";
import { Segments, useKit, useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { describeSides } from "./describe.ts";

/** Chooses how many play, and says what game that makes. It goes in `Fields`. */
export function TableSize(props: { readonly value: Players; onChange(players: Players): void }): VNode {
  const words = useWords(siteWords);
  const label = `${words.start.players} · ${describeSides({ players: props.value }, useKit().settings.lang)}`;
  return <Segments label={label} options={TABLE_SIZES} name={String} {...props} />;
}
