import type { View } from "@briscola/protocol";
import type { Seat } from "@briscola/rules";
import type { VNode } from "preact";
import { nameOf } from "./name-of.ts";

/** A letter keeps its accents, and the space before it. */
const lettersOf = (name: string) => name.match(/ ?\P{M}\p{M}*/gu) ?? [];

/**
 * A name round the letter that tells it from the one that begins most like it, or round the number of a namesake.
 * In one piece if there is neither.
 * @example partsOf("Marta", ["Maria", "Ada"]) // ["Mar", "t", "a"]
 */
export function partsOf(name: string, others: readonly string[]): string[] {
  const letters = lettersOf(name);
  const differences = others.map(lettersOf).map((other) => letters.findIndex((letter, i) => letter !== other[i]));
  const at = / \d$/.test(name) ? letters.length - 1 : Math.max(...differences);
  return at > 0 ? [letters.slice(0, at), [letters[at]], letters.slice(at + 1)].map((part) => part.join("")) : [name];
}

interface NameProps {
  readonly view: View;
  readonly seat: Seat;
}

/** A seat's name. However short it is cut, it keeps the letter that sets it apart: "N…a" and "N…o". */
export function Name({ view, seat }: NameProps): VNode {
  const name = nameOf(view, seat);
  const parts = partsOf(
    name,
    view.seats.map((_, other) => nameOf(view, other)),
  );
  return (
    <span class="name" dir="auto" title={name} role={parts[1] ? "img" : undefined}>
      {parts.map((part, index) => (
        <span key={index}>{part}</span>
      ))}
    </span>
  );
}

/** Stands for the name in the text of a `Sentence`. */
export const SOMEONE = "\0";

/** A sentence of which only the name may be cut short. */
export function Sentence({ text, ...who }: NameProps & { readonly text: string }): VNode {
  const [before, after] = text.split(SOMEONE);
  return (
    <span>
      {before}
      {after !== undefined && <Name {...who} />}
      {after}
    </span>
  );
}
