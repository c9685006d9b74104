import type { ComponentChildren, VNode } from "preact";
import { useWidget } from "./context.ts";

/** The box that holds all that the element shows. */
export function Frame({ children }: { readonly children: ComponentChildren }): VNode {
  const { lang, theme } = useWidget().settings;
  return (
    <div class="frame" lang={lang} data-theme={theme}>
      {children}
    </div>
  );
}
