import { CLOSE, Icon, useSheet } from "@briscola/widget/shell";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSite } from "../site.ts";

interface ModalProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** The browser's own modal dialog, open for as long as it is rendered. */
export function Modal({ title, children, onClose }: ModalProps): VNode {
  const { words } = useSite();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  useSheet(close);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape already does what a tap on the backdrop does
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="stack">
        <div class="dialog-title">
          <h2>{title}</h2>
          <button type="button" class="round" aria-label={words.close} onClick={close}>
            <Icon path={CLOSE} />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
