import { Button, Dialog, useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import type { ComponentChildren, VNode } from "preact";
import { Problem } from "../requests/problem.tsx";
import { useTask } from "../requests/use-task.ts";
import type { Closable } from "./player-dialog.tsx";

interface ConfirmProps extends Closable {
  readonly title: string;
  readonly action: string;
  /** What will happen. */
  readonly children: ComponentChildren;
  onConfirm(): Promise<unknown>;
}

/** Asks before something that can't be undone. */
export function Confirm({ title, action, children, onConfirm, onClose }: ConfirmProps): VNode {
  const words = useWords(devicesWords);
  const { run, isBusy, error } = useTask();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Problem error={error} />
      <div class="row">
        <Button kind="danger" isBusy={isBusy} onClick={() => run(() => onConfirm().then(onClose))}>
          {action}
        </Button>
        <Button onClick={onClose}>{words.cancel}</Button>
      </div>
    </Dialog>
  );
}
