import type { CardReview, Review } from "@briscola/analysis";
import type { GameRecord } from "@briscola/protocol";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Watch } from "../replay/use-watch.ts";
import { startWorker } from "./start-worker.ts";

export interface Reviewing {
  /** Of the deals that were over when it was asked for. */
  readonly review: Review | null;
  /** From 0 to 1 while the worker runs. */
  readonly progress: number | null;
  readonly hasFailed: boolean;
  start(): void;
}

/** Reviews a record on request. */
export function useReview(record: GameRecord): Reviewing {
  const [status, setStatus] = useState<Omit<Reviewing, "start">>({ review: null, progress: null, hasFailed: false });
  const stop = useRef<(() => void) | null>(null);
  useEffect(() => () => stop.current?.(), []);

  function start(): void {
    stop.current?.();
    setStatus({ ...status, progress: 0, hasFailed: false });
    stop.current = startWorker(record, (report) =>
      setStatus({
        review: "review" in report ? report.review : status.review,
        progress: "fraction" in report ? report.fraction : null,
        hasFailed: "failed" in report,
      }),
    );
  }
  return { ...status, start };
}

/** The judgement of the card that was just played. It names the player's other cards, so their hand must be in sight. */
export function judgementAt(review: Review | null, { stop, view }: Watch): CardReview | null {
  const deal = review?.deals.find(({ number }) => number === stop.state.shuffles);
  const judgement = deal?.cards.find(({ seq }) => seq === stop.event.seq);
  return judgement && view.deal?.open?.[judgement.seat] ? judgement : null;
}
