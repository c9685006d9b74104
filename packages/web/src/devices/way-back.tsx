import { Button, useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openUp, playerApi } from "../identity/player.ts";
import { Problem } from "../requests/problem.tsx";
import { useTask } from "../requests/use-task.ts";
import { Confirm } from "./confirm.tsx";
import { deviceLabel } from "./label.ts";
import { PasskeyList } from "./passkey-list.tsx";
import { canHavePasskey } from "./passkeys.ts";
import { type Closable, PlayerDialog, type PlayerProps } from "./player-dialog.tsx";
import { RecoveryCode } from "./recovery-code.tsx";

export const WayBackDialog = ({ onClose }: Closable): VNode => (
  <PlayerDialog title={useWords(devicesWords).wayBack.title} content={WayBack} onClose={onClose} />
);

const WayBack = (props: PlayerProps): VNode => (
  <>
    <p>{useWords(devicesWords).wayBack.intro}</p>
    {(canHavePasskey() || props.me.passkeys.length > 0) && <PasskeyList {...props} />}
    <Recovery {...props} />
  </>
);

function Recovery({ me, onChange }: PlayerProps): VNode {
  const { recovery: words, label } = useWords(devicesWords);
  const [code, setCode] = useState<string | null>(null);
  const [isReplacing, setReplacing] = useState(false);
  const { run, isBusy, error } = useTask();

  async function make(): Promise<void> {
    await openUp(me, deviceLabel(label));
    const made = await playerApi().recoveryCode();
    setReplacing(false);
    setCode(made.code);
    onChange({ ...me, hasRecoveryCode: true });
  }

  return (
    <>
      <h3 class="part">{words.title}</h3>
      <p>{me.hasRecoveryCode ? words.has : words.intro}</p>
      <Button
        kind={canHavePasskey() || me.hasRecoveryCode ? "plain" : "primary"}
        isBusy={isBusy}
        onClick={() => (me.hasRecoveryCode ? setReplacing(true) : run(make))}
      >
        {me.hasRecoveryCode ? words.replace : words.make}
      </Button>
      <Problem error={error} />
      {isReplacing && (
        <Confirm title={words.question} action={words.replace} onConfirm={make} onClose={() => setReplacing(false)}>
          <p>{words.warning}</p>
        </Confirm>
      )}
      {code && <RecoveryCode code={code} onClose={() => setCode(null)} />}
    </>
  );
}
