import { Api } from "@briscola/client";
import type { View } from "@briscola/protocol";
import { adoptKey } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../parts/errand.tsx";
import { Modal } from "../parts/modal.tsx";
import { SERVER, useSite } from "../site.ts";

interface ReceiveProps {
  readonly game: string;
  /** The key that the link brought. */
  readonly offered: string;
  onDone(): void;
}

/** Asks before playing with another device's key. It is kept for this game alone, beside the browser's own. */
export function Receive({ game, offered, onDone }: ReceiveProps): VNode {
  const { handover: words, cancel } = useSite().words;
  const [{ view, error }, setAnswer] = useState<{ view?: View; error?: unknown }>({});
  useEffect(() => {
    new Api(SERVER, offered).game(game).then(setAnswer, (error: unknown) => setAnswer({ error }));
  }, [game, offered]);

  function accept(): void {
    adoptKey(SERVER, offered, game);
    onDone();
  }

  const name = view?.seats[view.you ?? -1]?.name;
  return (
    <Modal title={words.receiveTitle} onClose={onDone}>
      {view && <p role="status">{name ? words.receive(name) : words.noSeat}</p>}
      <Problem error={error} />
      <div class="row">
        {name && (
          <button type="button" class="button gold" onClick={accept}>
            {words.accept}
          </button>
        )}
        <button type="button" class="button" onClick={onDone}>
          {cancel}
        </button>
      </div>
    </Modal>
  );
}
