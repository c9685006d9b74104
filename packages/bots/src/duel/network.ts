/** The two-player network: for each card of a hand, the log of the odds of winning the deal after playing it. */
import type { Code } from "../codes.ts";
import type { Position } from "../position.ts";
import { Describer, Features, INPUTS } from "./features.ts";

/** The sizes of the layers, from the inputs to the one output. */
export const SHAPE: readonly number[] = [INPUTS, 192, 64, 32, 1];

/** Each layer's matrix: a row for each input and then the biases, and a column for each output. */
export type Weights = readonly Float32Array[];

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Adds to `sums` each listed row times its value. Four rows a pass, since most of the work is loading and storing. */
function accumulate(sums: Float32Array, matrix: Float32Array, list: Features): void {
  const width = sums.length;
  while (list.count % 4 !== 0) list.add(0, 0);
  const { rows, values, count } = list;
  for (let at = 0; at < count; at += 4) {
    const a = (rows[at] as number) * width;
    const b = (rows[at + 1] as number) * width;
    const c = (rows[at + 2] as number) * width;
    const d = (rows[at + 3] as number) * width;
    const timesA = values[at] as number;
    const timesB = values[at + 1] as number;
    const timesC = values[at + 2] as number;
    const timesD = values[at + 3] as number;
    for (let column = 0; column < width; column++) {
      sums[column] =
        (sums[column] as number) +
        (timesA * (matrix[a + column] as number) + timesB * (matrix[b + column] as number)) +
        (timesC * (matrix[c + column] as number) + timesD * (matrix[d + column] as number));
    }
  }
}

interface Layer {
  readonly matrix: Float32Array;
  readonly biases: Float32Array;
  readonly sums: Float32Array;
}

export class Network {
  private readonly describer = new Describer();
  private readonly list = new Features(new Int32Array(260), new Float32Array(260));
  private readonly layers: readonly Layer[];
  private readonly situation: Float32Array;

  constructor(weights: Weights) {
    this.layers = weights.map((matrix, index) => {
      const width = SHAPE[index + 1] ?? 0;
      return { matrix, biases: matrix.subarray(-width), sums: new Float32Array(width) };
    });
    this.situation = new Float32Array(SHAPE[1] ?? 0);
  }

  /** The log odds for each card of the mover's hand. There must be a stock. Reads no card that the mover can't see. */
  appraise(position: Position): number[] {
    const { matrix, biases } = this.layers[0] as Layer;
    this.describer.situation(position, this.list);
    this.situation.set(biases);
    accumulate(this.situation, matrix, this.list);
    return position.hand.map((code) => this.appraiseCard(position, code));
  }

  private appraiseCard(position: Position, code: Code): number {
    const { list } = this;
    const settled = this.describer.choice(position, code, list);
    if (settled !== 0) return settled;
    let output = 0;
    for (const layer of this.layers) {
      const { sums } = layer;
      sums.set(layer === this.layers[0] ? this.situation : layer.biases);
      accumulate(sums, layer.matrix, list);
      list.count = 0;
      for (let unit = 0; unit < sums.length; unit++) if ((sums[unit] as number) > 0) list.add(unit, sums[unit]);
      output = sums[0] as number;
    }
    return output;
  }
}
