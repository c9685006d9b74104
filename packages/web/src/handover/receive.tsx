import { Api } from "@briscola/client";
import type { Snapshot } from "@briscola/protocol";
import { adoptKey, apiFor, nameOf } from "@briscola/widget/shell";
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

const nameIn = ({ view }: Snapshot): string | null => (view.you === null ? null : nameOf(view, view.you));

/** Asks before playing with another device's key. It is kept for this game alone, beside the browser's own. */
export function Receive({ game, offered, onDone }: ReceiveProps): VNode {
  const { handover: words, cancel, tryAgain } = useSite().words;
  const [{ seats, error }, setAnswer] = useState<{ seats?: (string | null)[]; error?: unknown }>({});
  function look(): void {
    setAnswer({});
    Promise.all([new Api(SERVER, offered), apiFor(SERVER, game)].map((api) => api.game(game).then(nameIn))).then(
      (seats) => setAnswer({ seats }),
      (error: unknown) => setAnswer({ error }),
    );
  }
  useEffect(look, [game, offered]);

  function accept(): void {
    adoptKey(SERVER, offered, game);
    onDone();
  }

  const [name, own] = seats ?? [];
  // A browser has one key for a game, so taking this one would cost it the seat that it has.
  const clash = own !== name && own;
  return (
    <Modal title={words.receiveTitle} onClose={onDone}>
      <p role="status">
        {!seats
          ? !error && words.looking
          : !name
            ? words.noSeat
            : clash
              ? words.clash({ offered: name, own: clash })
              : words.receive({ name })}
      </p>
      <Problem error={error} />
      <div class="row">
        {Boolean(error) && (
          <button type="button" class="button gold" onClick={look}>
            {tryAgain}
          </button>
        )}
        {name && !clash && (
          <button type="button" class="button gold" onClick={accept}>
            {words.accept}
          </button>
        )}
        <button type="button" class="button" onClick={onDone}>
          {clash ? words.stay({ own: clash }) : cancel}
        </button>
      </div>
    </Modal>
  );
}
