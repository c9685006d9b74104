import { type Players, TABLE_SIZES } from "@briscola/rules";
import type { VNode } from "preact";
import { useSite } from "../site.ts";
import { Choice } from "./choice.tsx";

/** Chooses how many play, and says what game that makes. */
export function TableSize(props: { readonly value: Players; onChange(players: Players): void }): VNode {
  const { players, sizes } = useSite().words.start;
  const legend = (
    <>
      {players} <span>· {sizes[props.value]}</span>
    </>
  );
  return <Choice legend={legend} options={TABLE_SIZES} label={String} {...props} />;
}
