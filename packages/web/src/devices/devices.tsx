import type { Me } from "@briscola/protocol";
import { Button, PLUS, useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { restart } from "../identity/news.ts";
import { hasOtherWayIn, playerApi, signOutHere, unlessGone } from "../identity/player.ts";
import { Confirm } from "./confirm.tsx";
import { Gadget } from "./gadget.tsx";
import { deviceLabel } from "./label.ts";
import { PairingDialog } from "./pairing.tsx";
import { type Closable, PlayerDialog, type PlayerProps } from "./player-dialog.tsx";

export const DevicesDialog = ({ onClose }: Closable): VNode => (
  <PlayerDialog title={useWords(devicesWords).devices.title} content={Devices} onClose={onClose} />
);

type Device = Me["devices"][number];

function Devices({ me, onChange }: PlayerProps): VNode {
  const { devices: words, label } = useWords(devicesWords);
  const [isPairing, setPairing] = useState(false);
  const [leaving, setLeaving] = useState<Device | null>(null);

  async function signOut({ id, current }: Device): Promise<void> {
    if (current) return signOutHere(me).then(() => restart("signedOut"));
    await playerApi().signOut(id).catch(unlessGone);
    onChange({ ...me, devices: me.devices.filter((device) => device.id !== id) });
  }

  return (
    <>
      <p>{words.intro}</p>
      <ul class="list">
        {me.devices.map((device) => (
          <Gadget
            key={device.id}
            gadget={device.current ? { ...device, label: device.label ?? deviceLabel(label) ?? null } : device}
            isCurrent={device.current}
            action={hasOtherWayIn(me) && words.signOut}
            onAction={() => setLeaving(device)}
          />
        ))}
      </ul>
      <Button kind="primary" icon={PLUS} onClick={() => setPairing(true)}>
        {words.add}
      </Button>
      {isPairing && <PairingDialog onJoined={onChange} onClose={() => setPairing(false)} />}
      {leaving && (
        <Confirm
          title={leaving.current ? words.signOutHere : words.signOutOther({ device: leaving.label ?? words.unnamed })}
          action={words.signOut}
          onConfirm={() => signOut(leaving)}
          onClose={() => setLeaving(null)}
        >
          <p>{leaving.current ? words.hereWarning : words.otherWarning}</p>
        </Confirm>
      )}
    </>
  );
}
