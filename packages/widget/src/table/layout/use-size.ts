import type { CSSProperties, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Box } from "./geometry.ts";

/** An element's size, or null until it has one. */
export function useSize(element: RefObject<HTMLElement | null>): Pick<Box, "width" | "height"> | null {
  const [size, setSize] = useState<Pick<Box, "width" | "height"> | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setSize(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

export const pixels = ({ left, top, width, height }: Box): CSSProperties => ({
  left: `${left}px`,
  top: `${top}px`,
  width: `${width}px`,
  height: `${height}px`,
});
