import { Button, lazy, save, useStyles, useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import css from "./devices.css?inline";
import type { Closable } from "./player-dialog.tsx";

const WayBackDialog = lazy(async () => (await import("./way-back.tsx")).WayBackDialog);

/** Offers a way back in. Either answer is the last that is heard of it. */
export function Offer({ onClose }: Closable): VNode {
  useStyles(css);
  const words = useWords(devicesWords).offer;
  const [isOpen, setOpen] = useState(false);
  function answer(isWanted: boolean): void {
    save("offered", true);
    if (isWanted) setOpen(true);
    else onClose();
  }
  return (
    <div class="column offer">
      <section class="panel stack">
        <h2>{words.title}</h2>
        <p>{words.text}</p>
        <div class="row">
          <Button kind="primary" onClick={() => answer(true)}>
            {words.accept}
          </Button>
          <Button onClick={() => answer(false)}>{words.dismiss}</Button>
        </div>
      </section>
      {isOpen && <WayBackDialog onClose={onClose} />}
    </div>
  );
}
