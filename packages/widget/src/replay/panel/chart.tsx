import type { ComponentChildren, VNode } from "preact";
import { useStyles, useWidget } from "../../host/context.ts";
import { namesIn, type Side } from "../sides.ts";
import { dealOf, type Stop } from "../timeline.ts";
import type { WatchProps } from "../use-watch.ts";
import css from "./chart.css?inline";

export interface Series {
  readonly side: Side;
  /** At each stop of the deal, from 0 to `top`. */
  readonly values: readonly number[];
}

interface ChartProps extends WatchProps {
  readonly title: string;
  readonly series: readonly Series[];
  readonly top: number;
  /** A value to draw a level line at. */
  readonly goal: number | null;
  /** Stops to point out, each on the line of the side that holds `seat`. */
  readonly marks?: readonly { readonly stop: Stop; readonly seat: number }[];
  format(value: number): ComponentChildren;
}

/** A line for each side over the deal that is on the table. A tap or a drag moves the replay there. */
export function Chart({ watch, title, series, top, goal, marks = [], format }: ChartProps): VNode {
  useStyles(css);
  const { lang } = useWidget().settings;
  const stops = dealOf(watch.stops, watch.stop);
  const placeOf = ({ index }: Stop) => index - (stops[0]?.index ?? 0);
  const x = (place: number) => (100 * place) / Math.max(1, stops.length - 1);
  const y = (value = 0) => 100 - (100 * value) / top;
  const pointsOf = (values: readonly number[]) => values.map((value, place) => `${x(place)},${y(value)}`).join(" ");
  const at = (place: number, value?: number) => ({ left: `${x(place)}%`, top: `${y(value)}%` });
  const now = placeOf(watch.stop);

  function seek({ currentTarget, clientX, buttons, type }: MouseEvent & { currentTarget: Element }): void {
    if (type === "pointermove" && buttons !== 1) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const target = stops[Math.round(((clientX - left) / width) * (stops.length - 1))];
    if (target && target !== watch.stop) watch.seek(target);
  }

  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      {/* The slider does for a keyboard what this does for a finger, and the legend tells its values. */}
      <div class="chart-plot" aria-hidden="true" onClick={seek} onPointerMove={seek}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${pointsOf(series[0]?.values ?? [])} 100,100`} />
          {goal !== null && <path class="chart-goal" d={`M0 ${y(goal)}H100`} />}
          {series.map(({ values }, line) => (
            <polyline key={line} data-line={line} points={pointsOf(values)} />
          ))}
          <path class="chart-now" d={`M${x(now)} 0V100`} />
        </svg>
        {goal !== null && <small style={at(0, goal)}>{format(goal)}</small>}
        {marks.map(({ stop, seat }) => (
          <b
            key={stop.index}
            class="mistake-mark"
            style={at(placeOf(stop), series.find(({ side }) => side.includes(seat))?.values[placeOf(stop)])}
          />
        ))}
      </div>
      <ul>
        {series.map(({ side, values }, line) => (
          <li key={line}>
            <svg viewBox="0 0 22 4" aria-hidden="true">
              <polyline data-line={line} points="1,2 21,2" />
            </svg>
            <span>{namesIn(watch.view, side, lang)}</span> <b>{format(values[now] ?? 0)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
