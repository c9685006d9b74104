import type { SignInCode } from "@briscola/protocol";
import { Button, CHECK, COPY, Dialog, saveFile, useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Closable } from "./player-dialog.tsx";

/** The only time that a recovery code is seen: the server keeps just its hash. */
export function RecoveryCode({ code, onClose }: Closable & Pick<SignInCode, "code">): VNode {
  const { recovery: words, copied, done } = useWords(devicesWords);
  const [isCopied, setCopied] = useState(false);
  const shown = useRef<HTMLParagraphElement>(null);
  const slip = `Briscola · ${words.title}\n\n${code}\n\n${words.slip({ address: `${location.origin}/pair` })}\n`;

  // On paper this takes the place of the page.
  useLayoutEffect(() => {
    const paper = Object.assign(document.createElement("pre"), { className: "slip", textContent: slip });
    document.body.prepend(paper);
    return () => paper.remove();
  }, [slip]);

  /** Plain HTTP has no clipboard, but may copy what is selected. */
  async function copy(): Promise<void> {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    const written = navigator.clipboard?.writeText(code).then(() => true);
    setCopied((await written?.catch(() => false)) || document.execCommand("copy"));
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.keep}</p>
      <p class="spelled" translate={false} ref={shown}>
        {code}
      </p>
      <div class="row">
        <Button icon={isCopied ? CHECK : COPY} onClick={copy}>
          <span aria-live="polite">{isCopied ? copied : words.copy}</span>
        </Button>
        <Button onClick={() => saveFile("briscola-code.txt", "text/plain", slip)}>{words.save}</Button>
        <Button onClick={() => print()}>{words.print}</Button>
      </div>
      <Button kind="primary" onClick={onClose}>
        {done}
      </Button>
    </Dialog>
  );
}
