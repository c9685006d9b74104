/** Briscola scoperta: both hands are known, so each imagined order of the stock is searched by minimax. */
import type { Seat } from "@briscola/rules";
import type { Observation } from "../knowledge/observation.ts";
import type { Position } from "../position/position.ts";
import { evaluate } from "../search/evaluate.ts";
import type { SamplingPlan } from "../search/sampling.ts";
import { resultOf } from "../search/solve.ts";
import { perfectMargin } from "./endgame.ts";
import { HALF } from "./game.ts";

const TRICKS = 3;
const DEALS = 48;

/** The chance of `seat` when both play their best for `plays` more cards, held between `floor` and `ceiling`. */
function minimax(position: Position, seat: Seat, plays: number, floor = 0, ceiling = 1): number {
  const { points, stock, turn, hand } = position;
  if ((points[seat] ?? 0) > HALF) return 1;
  if ((points[1 - seat] ?? 0) > HALF) return 0;
  if (stock.length === 0) return resultOf(perfectMargin(position, seat));
  if (plays === 0) return evaluate(position, seat);
  let low = floor;
  let high = ceiling;
  for (const code of hand) {
    const value = minimax(position.after(code), seat, plays - 1, low, high);
    if (turn === seat) low = Math.max(low, value);
    else high = Math.min(high, value);
    if (low >= high) break;
  }
  return turn === seat ? low : high;
}

/** The chance of `seat` if the stock lies as it does in `position`. */
export const openChance = (position: Position, seat: Seat): number =>
  minimax(position, seat, 2 * TRICKS - position.inTrick);

/** @param effort a multiple of the usual work */
export const openSearch = ({ seat, sight }: Observation, effort: number): SamplingPlan => ({
  deals: Math.ceil(effort * DEALS),
  headStart: 0.02,
  tryOut(position) {
    const chance = minimax(position, seat, 2 * TRICKS - sight.trick.length - 1);
    return { chance, merit: chance };
  },
});
