import { tableWords } from "@briscola/words/table";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKit, useStyles, useWords } from "../host/context.ts";
import { useSheet } from "../host/sheets.ts";
import css from "./dialog.css?inline";
import { Tool } from "./icon.tsx";
import { CLOSE } from "./icons.ts";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Everything in its root that is beside `element` or beside one of its ancestors. */
const allAround = (element: Element): Element[] =>
  element.parentElement
    ? [...[...element.parentElement.children].filter((other) => other !== element), ...allAround(element.parentElement)]
    : [];

/** A sheet, open for as long as it is rendered. It is modal within its root only: a native modal would seize a host page. */
export function Dialog({ title, children, onClose }: DialogProps): VNode {
  useStyles(css);
  const { root } = useKit();
  const words = useWords(tableWords);
  useSheet(onClose);
  const sheet = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const opener = root.activeElement;
    const veil = sheet.current?.parentElement;
    const covered = (veil ? allAround(veil) : []).filter((other) => !other.matches("[inert], [aria-live]"));
    for (const other of covered) other.toggleAttribute("inert", true);
    sheet.current?.focus({ preventScroll: true });
    return () => {
      for (const other of covered) other.toggleAttribute("inert", false);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [root]);

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === "Escape") onClose();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a tap beside the sheet is a short cut for its close button
    <div class="veil" onClick={(event) => event.target === event.currentTarget && onClose()} onKeyDown={onKeyDown}>
      <div class="dialog paper" role="dialog" aria-label={title} tabIndex={-1} ref={sheet}>
        <div class="dialog-head">
          <h2>{title}</h2>
          <Tool icon={CLOSE} label={words.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </div>
  );
}
