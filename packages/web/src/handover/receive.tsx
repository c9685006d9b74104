import { Api } from "@briscola/client";
import type { Snapshot } from "@briscola/protocol";
import { adoptKey, apiFor, Button, Dialog, nameOf, useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../requests/problem.tsx";
import { SERVER } from "../site.ts";

interface ReceiveDialogProps {
  readonly game: string;
  /** The key that the link brought. */
  readonly offered: string;
  onDone(): void;
}

const nameIn = ({ view }: Snapshot): string | null => (view.you === null ? null : nameOf(view, view.you));

/** Asks before playing with another device's key. It is kept for this game alone, beside the browser's own. */
export function ReceiveDialog({ game, offered, onDone }: ReceiveDialogProps): VNode {
  const { handover: words, cancel, tryAgain } = useWords(siteWords);
  const [{ seats, error }, setAnswer] = useState<{ seats?: (string | null)[]; error?: unknown }>({});
  function askServer(): void {
    setAnswer({});
    Promise.all([new Api(SERVER, offered), apiFor(SERVER, game)].map((api) => api.game(game).then(nameIn))).then(
      (seats) => setAnswer({ seats }),
      (error: unknown) => setAnswer({ error }),
    );
  }
  useEffect(askServer, [game, offered]);

  function accept(): void {
    adoptKey(SERVER, offered, game);
    onDone();
  }

  const [name, own] = seats ?? [];
  // A browser has one key for a game, so taking this one would cost it the seat that it has.
  const clash = own !== name && own;
  return (
    <Dialog title={words.receiveTitle} onClose={onDone}>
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
          <Button kind="primary" onClick={askServer}>
            {tryAgain}
          </Button>
        )}
        {name && !clash && (
          <Button kind="primary" onClick={accept}>
            {words.accept}
          </Button>
        )}
        <Button onClick={onDone}>{clash ? words.stay({ own: clash }) : cancel}</Button>
      </div>
    </Dialog>
  );
}
