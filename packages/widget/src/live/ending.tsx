import type { VNode } from "preact";
import { useWidget, useWords } from "../host/context.ts";
import { nameOf } from "../table/sides.ts";
import { Button } from "../ui/button.tsx";
import { liveWords } from "../words/live/index.ts";
import type { GameProps } from "./use-game.ts";

/** Where to go from a finished game. */
export function Ending({ game: { view, send }, isAmongBots }: GameProps & { readonly isAmongBots: boolean }): VNode {
  const { navigate } = useWidget();
  const words = useWords(liveWords);
  const { id, you, rematch } = view;
  const offerer = rematch && rematch.seat !== you ? nameOf(view, rematch.seat) : null;

  async function playAgain(): Promise<void> {
    const next = rematch ?? (await send({ type: "rematch" }))?.view.rematch;
    if (next) navigate({ to: "game", id: next.game });
  }

  return (
    <>
      {offerer && <p role="alert">{words.wantsRematch(offerer)}</p>}
      {you !== null && (
        <Button kind="primary" onClick={playAgain}>
          {offerer ? words.acceptRematch : words.rematch}
        </Button>
      )}
      <Button onClick={() => navigate({ to: "replay", id })}>{words.replay}</Button>
      {you !== null && !isAmongBots && (
        <Button onClick={() => send({ type: "say", phrase: "good-game" })}>“{words.phrases["good-game"]}”</Button>
      )}
    </>
  );
}
