/** "Try it from here". */
import { loadBot, type Policy } from "@briscola/bots";
import { viewFor } from "@briscola/game";
import type { Level } from "@briscola/protocol";
import { LEVELS } from "@briscola/protocol/terms";
import type { Move, Seat } from "@briscola/rules";
import { replayWords } from "@briscola/words/replay";
import { reviewWords } from "@briscola/words/review";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useStyles, useWidget, useWords, WidgetContext } from "../host/context.ts";
import { lazy } from "../host/lazy.tsx";
import { AGAIN } from "../replay/icons.ts";
import { dealOutcome, nameIn } from "../replay/outcome.ts";
import type { Stop } from "../replay/timeline.ts";
import { usePlayback } from "../table/playback/use-playback.ts";
import { Table } from "../table/table.tsx";
import { Tool } from "../ui/icon.tsx";
import { HINT } from "../ui/icons.ts";
import css from "./practice.css?inline";
import { rehearsalOf, rehearsalView, rehearse } from "./rehearsal.ts";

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
    return <Round key={round} {...props} bots={bots} onRestart={() => setRound(round + 1)} />;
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

function Round({ attempt, bots, onRestart }: PracticeProps & { readonly bots: Bots; onRestart(): void }): VNode | null {
  const { root, settings } = useWidget();
  const words = useWords(reviewWords).practice;
  const { from, seat, end } = attempt;
  const real = dealOutcome(end, useWords(replayWords), settings.lang);
  const { scene, isBusy, push, jump } = usePlayback();
  const [state, setState] = useState(() => rehearsalOf(from.state, seat));
  const [hint, setHint] = useState<Move | null>(null);
  const latest = useRef(state);

  function move(chosen: Move): undefined {
    const next = rehearse(latest.current, chosen, seat);
    latest.current = next.state;
    setState(next.state);
    setHint(null);
    push(next.step);
  }

  useLayoutEffect(() => jump(rehearsalView(state, seat)), []);
  useLayoutEffect(() => root.querySelector<HTMLElement>(".table")?.focus({ preventScroll: true }), [!scene]);
  // A bot thinks only while the table is at rest, so that no card stutters.
  useEffect(() => {
    const turn = state.deal?.turn ?? seat;
    const level = state.seats[turn]?.bot;
    if (level && !isBusy && state === latest.current) move(bots[level](viewFor(state, turn), Math.random));
  }, [state, isBusy]);

  if (!scene) return null;
  const isTurn = scene.view.legal.length > 0 && scene.view.move === state.move;
  const askHint = () => setHint(bots.expert(scene.view, Math.random));
  return (
    <Table
      {...scene}
      onMove={(command) => (command.move === latest.current.move ? move(command) : undefined)}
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
