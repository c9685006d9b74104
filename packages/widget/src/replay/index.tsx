import { RefusedError } from "@briscola/client";
import { LIMITS } from "@briscola/protocol/terms";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ReplayProps } from "../app.tsx";
import { useWidget, useWords } from "../host/context.ts";
import { Bar } from "../table/bar.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { explain } from "../words/explain.ts";
import { tableWords } from "../words/table/index.ts";
import { MissingFile } from "./record/source.ts";
import { useRecord } from "./record/use-record.ts";
import { Viewer } from "./viewer.tsx";
import { replayWords } from "./words/index.ts";

/** The replay of a source, or the reason that there is none. */
export function Replay({ source, seat, at }: ReplayProps): VNode {
  const { navigate, settings } = useWidget();
  const table = useWords(tableWords);
  const words = useWords(replayWords).trouble;
  const { game, error, retry } = useRecord(source);
  const [why, setWhy] = useState("");
  useEffect(() => void (error && explain(error, settings.lang).then(setWhy)), [error, settings.lang]);
  if (game?.stops.length) return <Viewer game={game} seat={seat} at={at} />;

  const action = (label: string, onClick: () => void) => (
    <Button kind="primary" onClick={onClick}>
      {label}
    </Button>
  );
  function notice(): [title: string, text: string, action?: ComponentChildren] | null {
    const id = game?.isLive && game.id;
    if (id) return [words.notStarted, words.willFollow, action(words.toTable, () => navigate({ to: "game", id }))];
    if (game) return [words.nothing, words.noDeal];
    if (!error) return null;
    const again = action(table.tryAgain, retry);
    if (error instanceof MissingFile) return [words.unreadable, words.notFetched(error.message), again];
    if (!(error instanceof RefusedError)) return [table.unreachable, table.notLoaded, again];
    const { code, reason, params, message } = error.refusal;
    if (code === "not-found") return [words.noGame, words.checkLink, <slot name="missing" />];
    if ("id" in source) return [table.unreachable, why, again];
    if (reason === "too-large") return [words.unreadable, words.tooLarge(LIMITS.recordBytes / 2 ** 20)];
    return [words.unreadable, reason === "bad-json" ? `${words.notJson} (${params.problem})` : message];
  }
  const [title, text, children] = notice() ?? [];
  return (
    <>
      <Bar />
      {title && <Notice {...{ title, text, children }} />}
    </>
  );
}
