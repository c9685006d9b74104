import { liveWords } from "@briscola/words/live";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStyles, useWords } from "../host/context.ts";
import css from "./clock.css?inline";

const URGENT = 5;

interface ClockProps {
  /** In the server's time, like `now`. */
  readonly deadline: number;
  /** Seconds a move. */
  readonly limit: number;
  readonly isOwn: boolean;
  now(): number;
}

/** The seconds left for a move. A deadline also allows for showing earlier moves, which isn't counted down. */
export function Clock({ deadline, limit, isOwn, now }: ClockProps): VNode {
  useStyles(css);
  const words = useWords(liveWords);
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.min(limit, Math.ceil((deadline - now()) / 1000)));
  const isUrgent = left <= URGENT;
  return (
    <>
      <span
        class="clock"
        role="timer"
        aria-label={words.secondsLeft({ seconds: left })}
        data-urgent={isUrgent || null}
        style={{ "--left": `${(100 * left) / limit}%` }}
      >
        <span>{left < 100 ? left : `${Math.ceil(left / 60)}′`}</span>
      </span>
      {isOwn && isUrgent && (
        <span class="unseen" role="alert">
          {words.secondsLeft({ seconds: URGENT })}
        </span>
      )}
    </>
  );
}
