/** The network while it learns: the forward pass of `Network`, with the backward pass and Adam. */
import type { Random } from "@briscola/bots";
import { Describer, Features, type Position, SHAPE, type Weights } from "@briscola/bots/training";
import { type Kernels, LIST_BYTES } from "./kernels.ts";

/** The kernels work on strips of 32 floats, so the last layer has 31 outputs that nothing reads. */
const STRIP = 32;
const FLOAT = 4;

/** A layer's addresses in the kernels' memory. Its last row is the biases. */
interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  /** Of a row, in bytes. */
  readonly width: number;
  readonly matrix: number;
  readonly transposed: number;
  readonly gradient: number;
  readonly error: number;
  readonly momentum: Float32Array;
  readonly variance: Float32Array;
}

/** What the forward pass for one card leaves for the backward pass: each layer's inputs and outputs. */
interface Trace {
  readonly inputs: readonly Features[];
  readonly outputs: readonly number[];
  logOdds: number;
}

/** One turn's forward passes. */
export interface Appraisal {
  readonly situation: Features;
  readonly cards: readonly Trace[];
}

export class Learner {
  private readonly kernels: Kernels;
  private readonly floats: Float32Array;
  private readonly describer = new Describer();
  private readonly layers: readonly Layer[];
  private readonly situationSums: number;
  private readonly errors: number;
  private readonly one: number;
  private allocated = 0;

  constructor(kernels: Kernels, random: Random) {
    this.kernels = kernels;
    this.floats = new Float32Array(kernels.memory.buffer);
    this.layers = SHAPE.slice(1).map((outputs, index) => this.newLayer(SHAPE[index] ?? 0, outputs, index, random));
    this.situationSums = this.allocate(this.layers[0]?.width ?? 0);
    this.errors = this.allocate(LIST_BYTES);
    const one = this.newList();
    one.add(0);
    this.one = one.rows.byteOffset;
  }

  /** Room for the forward passes of one turn, to be used again and again. */
  newAppraisal(): Appraisal {
    const cards = Array.from({ length: 3 }, () => ({
      inputs: this.layers.map(() => this.newList()),
      outputs: this.layers.map(({ width }) => this.allocate(width)),
      logOdds: 0,
    }));
    return { situation: this.newList(), cards };
  }

  appraise(position: Position, { situation, cards }: Appraisal): void {
    const { gather, sift } = this.kernels;
    const { layers, situationSums } = this;
    const first = layers[0] as Layer;
    this.describer.situation(position, situation);
    const biases = first.matrix + first.inputs * first.width;
    gather(situationSums, biases, first.matrix, first.width, situation.rows.byteOffset, situation.count);
    for (let slot = 0; slot < cards.length; slot++) {
      const trace = cards[slot] as Trace;
      trace.logOdds = this.describer.choice(position, position.hand[slot] as number, trace.inputs[0] as Features);
      if (trace.logOdds !== 0) continue;
      for (let index = 0; index < layers.length; index++) {
        const { matrix, width, inputs } = layers[index] as Layer;
        const { rows, count } = trace.inputs[index] as Features;
        const out = trace.outputs[index] as number;
        gather(out, index === 0 ? situationSums : matrix + inputs * width, matrix, width, rows.byteOffset, count);
        const next = trace.inputs[index + 1];
        if (next) next.count = sift(out, out, width, next.rows.byteOffset);
        else trace.logOdds = this.floats[out / FLOAT] as number;
      }
    }
  }

  /** Adds to the gradient, given by how much the chance for the card in `slot` was too high. */
  correct({ situation, cards }: Appraisal, slot: number, excess: number): void {
    const { gather, scatter, sift } = this.kernels;
    const { layers, errors } = this;
    const trace = cards[slot] as Trace;
    this.floats[(layers.at(-1) as Layer).error / FLOAT] = excess;
    this.floats[errors / FLOAT] = 0;
    this.floats[(errors + LIST_BYTES / 2) / FLOAT] = excess;
    for (let index = layers.length - 1, erring = 1; index >= 0; index--) {
      const { error, gradient, transposed, width, inputs } = layers[index] as Layer;
      const { rows, count } = trace.inputs[index] as Features;
      scatter(error, gradient, width, rows.byteOffset, count);
      scatter(error, gradient + inputs * width, width, this.one, 1);
      if (index === 0) {
        scatter(error, gradient, width, situation.rows.byteOffset, situation.count);
        return;
      }
      const below = layers[index - 1] as Layer;
      gather(below.error, transposed + (width / FLOAT) * below.width, transposed, below.width, errors, erring);
      erring = sift(below.error, trace.outputs[index - 1] as number, below.width, errors);
    }
  }

  /** All that the learner has learnt, to save or to overwrite between steps. */
  get memory(): Float32Array {
    return this.floats.subarray(0, this.situationSums / FLOAT);
  }

  /** Takes one step of Adam down the gradient, and clears it. Steps count from 1. */
  step(count: number, rate: number, decay: number): void {
    const { floats } = this;
    const size = rate * Math.sqrt(1 - 0.999 ** count);
    const kept = 1 - rate * decay;
    for (const layer of this.layers) {
      const { momentum, variance } = layer;
      const weights = layer.matrix / FLOAT;
      const slopes = layer.gradient / FLOAT;
      for (let at = 0; at < momentum.length; at++) {
        const slope = floats[slopes + at] as number;
        // The tiny terms keep idle weights' averages out of the subnormal range, where arithmetic crawls.
        const mean = 0.9 * (momentum[at] as number) + 0.1 * slope + 1e-20;
        const square = 0.999 * (variance[at] as number) + 0.001 * slope * slope + 1e-9;
        momentum[at] = mean;
        variance[at] = square;
        floats[weights + at] = kept * (floats[weights + at] as number) - (size * mean) / Math.sqrt(square);
        floats[slopes + at] = 0;
      }
      if (layer !== this.layers[0]) this.transpose(layer);
    }
  }

  weights(): Weights {
    return this.layers.map(({ matrix, inputs, outputs, width }) =>
      this.floats
        .subarray(matrix / FLOAT, (matrix + (inputs + 1) * width) / FLOAT)
        .filter((_, at) => at % (width / FLOAT) < outputs),
    );
  }

  private transpose({ matrix, transposed, inputs, outputs, width }: Layer): void {
    const { floats } = this;
    const [from, to, columns] = [matrix / FLOAT, transposed / FLOAT, width / FLOAT];
    for (let row = 0; row < inputs; row++) {
      for (let column = 0; column < outputs; column++) {
        floats[to + column * inputs + row] = floats[from + row * columns + column] as number;
      }
    }
  }

  private newLayer(inputs: number, outputs: number, index: number, random: Random): Layer {
    const columns = Math.max(outputs, STRIP);
    const size = (inputs + 1) * columns;
    const layer = {
      inputs,
      outputs,
      width: columns * FLOAT,
      matrix: this.allocate(size * FLOAT),
      // With a last row of zeroes for the backward pass to start from.
      transposed: this.allocate(inputs * (columns + 1) * FLOAT),
      gradient: this.allocate(size * FLOAT),
      error: this.allocate(columns * FLOAT),
      momentum: new Float32Array(this.floats.buffer, this.allocate(size * FLOAT), size),
      variance: new Float32Array(this.floats.buffer, this.allocate(size * FLOAT), size),
    };
    const spread = index === 0 ? 0.15 : Math.sqrt(3 / inputs);
    for (let at = 0; at < inputs * columns; at++) this.floats[layer.matrix / FLOAT + at] = spread * (2 * random() - 1);
    this.transpose(layer);
    return layer;
  }

  private newList(): Features {
    const { buffer } = this.floats;
    const at = this.allocate(LIST_BYTES);
    const length = LIST_BYTES / 2 / FLOAT;
    return new Features(new Int32Array(buffer, at, length), new Float32Array(buffer, at + LIST_BYTES / 2, length));
  }

  private allocate(bytes: number): number {
    this.allocated += bytes;
    return this.allocated - bytes;
  }
}
