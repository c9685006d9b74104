import type { Me } from "@briscola/protocol";
import { Button, CHECK, COPY, copyField, Dialog, TextField, useStyles, useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { imageOf } from "../cards/picture.tsx";
import { restart } from "../identity/news.ts";
import { fetchMe, openUp, playerApi } from "../identity/player.ts";
import { Problem } from "../requests/problem.tsx";
import { useTask } from "../requests/use-task.ts";
import css from "./devices.css?inline";
import { deviceLabel } from "./label.ts";
import type { Closable } from "./player-dialog.tsx";
import { type Pairing, useSecondsLeft } from "./use-seconds-left.ts";

interface PairingDialogProps extends Closable {
  /** The table that the other device should land on. Others may be looking on there, so the code waits for a tap. */
  readonly game?: string;
  onJoined?(me: Me): void;
}

export function PairingDialog({ game, onJoined, onClose }: PairingDialogProps): VNode {
  useStyles(css);
  const { pairing: words, devices, label, done } = useWords(devicesWords);
  const { handover } = useWords(siteWords);
  const [pairing, setPairing] = useState<Pairing | null>(null);
  const [joined, setJoined] = useState<string | null>(null);
  const { run, isBusy, error } = useTask();

  const makeCode = () =>
    run(async () => {
      setPairing(null);
      const me = await fetchMe();
      if (!me) return restart("signedOut");
      await openUp(me, deviceLabel(label));
      const code = await playerApi().pairingCode();
      const url = `${location.origin}/pair${game ? `?game=${game}` : ""}#${code.code}`;
      setPairing({ ...code, url, me, shownAt: Date.now() });
    });
  useEffect(() => void (game || makeCode()), []);

  function welcome(me: Me, device: string | null): void {
    setJoined(device ?? devices.unnamed);
    onJoined?.(me);
  }

  return (
    <Dialog title={game ? handover.title : devices.add} onClose={onClose}>
      <p role="status">{joined ? words.joined({ device: joined }) : words.warning}</p>
      <Problem error={error} />
      {pairing && !joined ? (
        <Code pairing={pairing} onJoined={welcome} onRenew={makeCode} />
      ) : (
        <Button kind="primary" isBusy={isBusy} onClick={joined ? onClose : makeCode}>
          {joined ? done : words.show}
        </Button>
      )}
    </Dialog>
  );
}

interface CodeProps {
  readonly pairing: Pairing;
  onJoined(me: Me, label: string | null): void;
  onRenew(): void;
}

function Code({ pairing, onJoined, onRenew }: CodeProps): VNode {
  const { pairing: words, copied } = useWords(devicesWords);
  const seconds = useSecondsLeft(pairing, onJoined);
  const [picture] = useState(() => imageOf(renderSVG(pairing.url, { border: 3 })));
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  if (seconds === 0) {
    return (
      <>
        <p role="alert">{words.expired}</p>
        <Button kind="primary" onClick={onRenew}>
          {words.renew}
        </Button>
      </>
    );
  }
  return (
    <div class="pairing">
      <img class="qr" src={picture} alt={words.picture} />
      <p class="spelled" translate={false}>
        {pairing.code}
      </p>
      <p class="soft" role="timer">
        {words.left({ time: `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}` })}
      </p>
      <p>{words.how({ address: `${location.host}/pair` })}</p>
      <TextField
        label={words.link}
        readOnly
        value={pairing.url}
        ref={field}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button icon={isCopied ? CHECK : COPY} onClick={async () => setCopied(await copyField(field.current))}>
        <span aria-live="polite">{isCopied ? copied : words.copy}</span>
      </Button>
    </div>
  );
}
