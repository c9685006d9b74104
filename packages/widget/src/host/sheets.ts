import { useLayoutEffect, useRef } from "preact/hooks";

/** The sheets that are open, the topmost last, each as the way to close it. Our own site closes them with Back. */
export const sheets: { readonly open: (() => void)[]; onOpen?(): void } = { open: [] };

/** Counts a component among the open sheets for as long as it lives. */
export function useSheet(onClose: () => void): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    const close = () => latest.current();
    sheets.open.push(close);
    sheets.onOpen?.();
    return () => void sheets.open.splice(sheets.open.indexOf(close), 1);
  }, []);
}
