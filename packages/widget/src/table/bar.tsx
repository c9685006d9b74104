import { tableWords } from "@briscola/words/table";
import type { ComponentChildren, VNode } from "preact";
import { useWidget, useWords } from "../host/context.ts";
import { Tool } from "../ui/icon.tsx";
import { BACK } from "../ui/icons.ts";

/** The top edge of the element. A page can put its own way home in the corner, with `slot="home"`. */
export function Bar({ children }: { readonly children?: ComponentChildren }): VNode {
  const { back } = useWidget();
  const words = useWords(tableWords);
  return (
    <div class="bar">
      {back ? <Tool icon={BACK} label={words.back} onClick={back} /> : <slot name="home" />}
      {children}
    </div>
  );
}
