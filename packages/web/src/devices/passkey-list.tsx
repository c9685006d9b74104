import { Button, useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openUp, playerApi, unlessGone } from "../identity/player.ts";
import { Problem } from "../requests/problem.tsx";
import { useTask } from "../requests/use-task.ts";
import { Confirm } from "./confirm.tsx";
import { Gadget } from "./gadget.tsx";
import { deviceLabel } from "./label.ts";
import { canHavePasskey, makePasskey, NoPasskey } from "./passkeys.ts";
import type { PlayerProps } from "./player-dialog.tsx";

export function PasskeyList({ me, onChange }: PlayerProps): VNode {
  const { passkeys: words, label } = useWords(devicesWords);
  const [leaving, setLeaving] = useState<string | null>(null);
  const { run, isBusy, error } = useTask();

  async function add(): Promise<void> {
    // Side by side, since Safari asks for a passkey only just after a tap.
    const [after] = await Promise.all([makePasskey(deviceLabel(label)), openUp(me, deviceLabel(label))]);
    onChange(after);
  }

  async function remove(id: string): Promise<void> {
    await playerApi().removePasskey(id).catch(unlessGone);
    onChange({ ...me, passkeys: me.passkeys.filter((passkey) => passkey.id !== id) });
  }

  return (
    <>
      <h3 class="part">{words.title}</h3>
      <p aria-live="polite">{me.passkeys.length > 0 ? words.has : words.intro}</p>
      {me.passkeys.length > 0 && (
        <ul class="list">
          {me.passkeys.map((passkey) => (
            <Gadget key={passkey.id} gadget={passkey} action={words.remove} onAction={() => setLeaving(passkey.id)} />
          ))}
        </ul>
      )}
      {canHavePasskey() && (
        <Button kind={me.passkeys.length > 0 ? "plain" : "primary"} isBusy={isBusy} onClick={() => run(add)}>
          {words.add}
        </Button>
      )}
      {error instanceof NoPasskey ? (
        <p class="problem" role="alert">
          {error.isDouble ? words.double : words.failed}
        </p>
      ) : (
        <Problem error={error} />
      )}
      {leaving && (
        <Confirm
          title={words.question}
          action={words.remove}
          onConfirm={() => remove(leaving)}
          onClose={() => setLeaving(null)}
        >
          <p>{words.warning}</p>
        </Confirm>
      )}
    </>
  );
}
