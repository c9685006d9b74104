import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { isSquatAt } from "../table/layout/geometry.ts";
import { useSize } from "../table/layout/use-size.ts";
import { useWidget } from "./context.ts";

const STEPS = Array.from({ length: 48 }, (_, index) => 20 * index);
const stepsAbove = (length: number) => STEPS.filter((step) => step > length).join(" ");

const fontSizeOf = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize);

/** How much larger than usual the browser's font is. The box has that font, and the frame in it has 16px. */
const zoomIn = (box: Element | null): number =>
  Math.max(1, (box?.firstElementChild && fontSizeOf(box) / fontSizeOf(box.firstElementChild)) || 1);

/**
 * Holds all that the element shows, magnified to suit the browser's font. Safari 15 has no container queries, so it
 * tells the style sheets its size: `[data-narrower~="480"]` and `[data-lower~="600"]` match below any multiple of 20
 * up to 940, `[data-squat]` on a phone on its side, and `--frame-width` and `--frame-height` are lengths.
 */
export function Frame({ children }: { readonly children: ComponentChildren }): VNode {
  const { lang, theme } = useWidget().settings;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const zoom = zoomIn(box.current);
  const width = (size?.width ?? 0) / zoom;
  const height = (size?.height ?? 0) / zoom;
  return (
    <div class="frame-box" ref={box}>
      <div
        class="frame"
        lang={lang}
        data-theme={theme}
        data-narrower={stepsAbove(width)}
        data-lower={stepsAbove(height)}
        data-squat={isSquatAt(width, height) || null}
        style={`--zoom:${zoom};--frame-width:${width}px;--frame-height:${height}px`}
      >
        <div class="frame-content">{children}</div>
      </div>
    </div>
  );
}
