/** "Try it from here". */
import { loadBot, type Policy } from "@briscola/bots";
import { viewFor } from "@briscola/game";
import type { Level, View } from "@briscola/protocol";
import { LEVELS } from "@briscola/protocol/terms";
import type { Move, Seat } from "@briscola/rules";
import { replayWords } from "@briscola/words/replay";
import { reviewWords } from "@briscola/words/review";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useStyles, useWidget, useWords, WidgetContext } from "../host/context.ts";
import { lazy } from "../host/lazy.tsx";
import { useGame } from "../live/use-game.ts";
import { AGAIN } from "../replay/icons.ts";
import { dealOutcome, nameIn } from "../replay/outcome.ts";
import type { Stop } from "../replay/timeline.ts";
import { usePlayback } from "../table/playback/use-playback.ts";
import { useRest } from "../table/playback/use-rest.ts";
import { Table } from "../table/table.tsx";
import { Tool } from "../ui/icon.tsx";
import { HINT } from "../ui/icons.ts";
import css from "./practice.css?inline";
import { practiceFrom } from "./practice-game.ts";

export interface Attempt {
  readonly from: Stop;
  readonly seat: Seat;
  /** Where the real deal ended. */
  readonly end: Stop;
}

interface PracticeProps {
  readonly attempt: Attempt;
  onClose(): void;
}

type Bots = Readonly<Record<Level, Policy>>;

const WithBots = lazy(async () => {
  const bots = Object.fromEntries(
    await Promise.all(LEVELS.map(async (level) => [level, await loadBot(level)])),
  ) as Bots;
  return (props: PracticeProps) => {
    const [round, setRound] = useState(0);
    return <PracticeTable key={round} {...props} bots={bots} onRestart={() => setRound(round + 1)} />;
  };
});

export function Practice(props: PracticeProps): VNode {
  useStyles(css);
  const widget = useWidget();
  const words = useWords(reviewWords).practice;
  const { from, seat } = props.attempt;
  // These moves were never played, so the host page doesn't hear of them.
  const quiet = useMemo(() => ({ ...widget, emit: () => true }), [widget]);
  return (
    <div class="practice">
      <WidgetContext.Provider value={quiet}>
        <div>
          <WithBots {...props} />
        </div>
      </WidgetContext.Provider>
      <div class="practice-strip">
        <p>{words.playingAs({ name: nameIn(viewFor(from.state, null), seat) })}</p>
        <button type="button" class="button" onClick={props.onClose}>
          {words.back}
        </button>
      </div>
    </div>
  );
}

function PracticeTable({
  attempt,
  bots,
  onRestart,
}: PracticeProps & { readonly bots: Bots; onRestart(): void }): VNode | null {
  const { root, settings } = useWidget();
  const words = useWords(reviewWords).practice;
  const { from, seat, end } = attempt;
  const real = dealOutcome(end, useWords(replayWords), settings.lang);
  const { scene, isBusy, push, jump } = usePlayback();
  const [hint, setHint] = useState<Move | null>(null);
  const untilAtRest = useRest(isBusy);
  /** A bot thinks only while the table is at rest, so that no card stutters. */
  async function policyFor(level: Level) {
    await untilAtRest();
    return (view: View) => bots[level](view, Math.random);
  }
  const connect = useMemo(() => practiceFrom(from.state, seat, policyFor), []);
  const { game } = useGame(connect, {
    onFrame(frame) {
      setHint(null);
      if (frame.events.length > 0) push(frame);
      else jump(frame.view);
    },
    // Only a second tap for the same move can be refused here, and the first has been played.
    onError() {},
  });
  useLayoutEffect(() => root.querySelector<HTMLElement>(".table")?.focus({ preventScroll: true }), [!scene]);

  if (!game || !scene) return null;
  const isTurn = scene.view.legal.length > 0 && scene.view.move === game.view.move;
  const askHint = () => setHint(bots.expert(scene.view, Math.random));
  return (
    <Table
      {...scene}
      onMove={game.send}
      suggestion={hint}
      tools={<Tool icon={AGAIN} label={words.restart} onClick={onRestart} />}
      handTools={<Tool icon={HINT} label={words.hint} disabled={!isTurn} onClick={askHint} />}
      endActions={
        <>
          {real && <p class="soft">{words.really({ outcome: `${real.headline} ${real.score}` })}</p>}
          <button type="button" class="button primary" onClick={onRestart}>
            {words.again}
          </button>
        </>
      }
    />
  );
}
