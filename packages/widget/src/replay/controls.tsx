import { replayWords } from "@briscola/words/replay";
import type { VNode } from "preact";
import { useStyles, useWords } from "../host/context.ts";
import { Icon } from "../ui/icon.tsx";
import css from "./controls.css?inline";
import { END, FIRST, NEXT, NEXT_TRICK, PAUSE, PLAY, PREVIOUS, PREVIOUS_TRICK } from "./icons.ts";
import { useNarration } from "./narration.ts";
import type { Stride } from "./timeline.ts";
import type { WatchProps } from "./use-watch.ts";

/** The slider and the buttons that move a replay. */
export function Controls({ watch }: WatchProps): VNode {
  useStyles(css);
  const words = useWords(replayWords).controls;
  const { stops, stop, isPlaying } = watch;
  const last = stops.length - 1;

  // A button at the end of its travel isn't disabled outright, since it would drop the focus and with it the keys.
  const step = (stride: Stride, direction: 1 | -1, icon: string, label: string) => (
    <button
      type="button"
      data-stride={stride}
      data-repeats
      aria-label={label}
      title={label}
      aria-disabled={stop.index === (direction > 0 ? last : 0)}
      onClick={() => watch.stride(stride, direction)}
    >
      <Icon path={icon} />
    </button>
  );
  const playLabel = isPlaying ? words.pause : words.play;
  return (
    <div class="replay-controls">
      <div>
        <input
          type="range"
          max={last}
          value={stop.index}
          aria-label={words.position}
          aria-valuetext={useNarration(watch).where}
          style={{ "--done": `${stop.index / (last || 1)}` }}
          onInput={({ currentTarget }) => watch.seek(stops[currentTarget.valueAsNumber] ?? stop)}
        />
        {step("game", -1, FIRST, words.first)}
        {step("trick", -1, PREVIOUS_TRICK, words.previousTrick)}
        {step("card", -1, PREVIOUS, words.previous)}
        <button type="button" class="replay-play" aria-label={playLabel} title={playLabel} onClick={watch.toggle}>
          <Icon path={isPlaying ? PAUSE : PLAY} />
        </button>
        {step("card", 1, NEXT, words.next)}
        {step("trick", 1, NEXT_TRICK, words.nextTrick)}
        {step("game", 1, END, words.last)}
      </div>
    </div>
  );
}
