import { cleanName, LIMITS } from "@briscola/protocol/terms";
import { roomWords } from "@briscola/words/room";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../host/context.ts";
import { guestName, rememberedName, rememberName } from "../store/identity.ts";
import { Button } from "../ui/button.tsx";

interface NameFormProps {
  readonly action: string;
  /** Resolves to whether the name was accepted. */
  onName(name: string): Promise<boolean>;
}

/** Asks for a name, and remembers it. Whoever gives none is a guest. */
export function NameForm({ action, onName }: NameFormProps): VNode {
  const words = useWords(roomWords);
  const [guest] = useState(guestName);
  const [text, setText] = useState(rememberedName() ?? "");
  const [isBusy, setBusy] = useState(false);

  async function submit(): Promise<void> {
    if (isBusy) return;
    const name = cleanName(text);
    setBusy(true);
    if ((await onName(name || guest)) && name) rememberName(name);
    setBusy(false);
  }

  // Not a form: a sandboxed frame may not submit one.
  return (
    <div class="entry">
      <label>
        {words.name}
        <input
          value={text}
          placeholder={guest}
          maxLength={LIMITS.nameCharacters}
          autoComplete="nickname"
          enterKeyHint="go"
          dir="auto"
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && submit()}
        />
      </label>
      <Button kind="primary" onClick={submit}>
        {action}
      </Button>
    </div>
  );
}
