import { replayWords } from "@briscola/words/replay";
import type { VNode } from "preact";
import type { ReplayProps } from "../app.tsx";
import { useWidget, useWords } from "../host/context.ts";
import { Bar } from "../table/bar.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { useRecord } from "./record/use-record.ts";
import { Failure, Interruption, Waiting } from "./trouble.tsx";
import { Viewer } from "./viewer.tsx";

/** The replay of a source, or the reason that there is none. */
export function Replay({ source, ...asked }: ReplayProps): VNode {
  const { navigate } = useWidget();
  const words = useWords(replayWords).trouble;
  const { game, error, retries, retry } = useRecord(source);
  if (game?.stops.length) return <Viewer game={game} {...asked} />;

  function notice(): VNode {
    if (error) return <Failure error={error} isFile={!("id" in source)} onRetry={retry} />;
    if (!game) return <Waiting key={retries} onRetry={retry} />;
    const { id, isLive, outage } = game;
    if (!isLive || !id) return <Notice title={words.nothing} text={words.noDeal} />;
    if (outage?.refusal) return <Interruption refusal={outage.refusal} onRetry={game.reconnect} />;
    return (
      <Notice title={words.notStarted} text={words.willFollow}>
        <Button kind="primary" onClick={() => navigate({ to: "game", id })}>
          {words.toTable}
        </Button>
      </Notice>
    );
  }
  return (
    <>
      <Bar />
      {notice()}
    </>
  );
}
