/** One layer's weights, gradient and optimiser, laid out in the kernels' memory. */
import type { Random } from "@briscola/bots";

/** The kernels work on strips of 32 floats, so the last layer has 31 outputs that nothing reads. */
const STRIP = 32;
export const FLOAT = 4;

/** The kernels' memory, handed out from the bottom up. */
export class Heap {
  readonly floats: Float32Array;
  used = 0;

  constructor(memory: WebAssembly.Memory) {
    this.floats = new Float32Array(memory.buffer);
  }

  allocate(length: number): Float32Array {
    this.used += length;
    return this.floats.subarray(this.used - length, this.used);
  }
}

/** The kernels take byte addresses, which is what the public numbers are. The matrix's last row is the biases. */
export class Layer {
  readonly inputs: number;
  /** Of a row, in bytes. */
  readonly width: number;
  readonly matrix: number;
  readonly transposed: number;
  readonly gradient: number;
  readonly error: number;
  private readonly outputs: number;
  private readonly arrays: Record<"weights" | "columns" | "slopes" | "momentum" | "variance", Float32Array>;

  /** @param spread the largest of the first, random weights */
  constructor(heap: Heap, inputs: number, outputs: number, spread: number, random: Random) {
    const stride = Math.max(outputs, STRIP);
    const table = (): Float32Array => heap.allocate((inputs + 1) * stride);
    // With a last row of zeroes for the backward pass to start from.
    const columns = heap.allocate(inputs * (stride + 1));
    this.arrays = { weights: table(), columns, slopes: table(), momentum: table(), variance: table() };
    this.inputs = inputs;
    this.outputs = outputs;
    this.width = stride * FLOAT;
    this.matrix = this.arrays.weights.byteOffset;
    this.transposed = columns.byteOffset;
    this.gradient = this.arrays.slopes.byteOffset;
    this.error = heap.allocate(stride).byteOffset;
    for (let at = 0; at < inputs * stride; at++) this.arrays.weights[at] = spread * (2 * random() - 1);
    this.transpose();
  }

  /** Moves the weights by Adam's rule after shrinking them to `kept`, and clears the gradient. */
  descend(size: number, kept: number): void {
    const { weights, slopes, momentum, variance } = this.arrays;
    for (let at = 0; at < weights.length; at++) {
      const slope = slopes[at] as number;
      // The tiny terms keep idle weights' averages out of the subnormal range, where arithmetic crawls.
      const mean = 0.9 * (momentum[at] as number) + 0.1 * slope + 1e-20;
      const square = 0.999 * (variance[at] as number) + 0.001 * slope * slope + 1e-9;
      momentum[at] = mean;
      variance[at] = square;
      weights[at] = kept * (weights[at] as number) - (size * mean) / Math.sqrt(square);
      slopes[at] = 0;
    }
  }

  /** Brings the copy that the backward pass reads up to date. */
  transpose(): void {
    const { inputs, outputs, width } = this;
    const { weights, columns } = this.arrays;
    for (let row = 0; row < inputs; row++) {
      for (let column = 0; column < outputs; column++) {
        columns[column * inputs + row] = weights[(row * width) / FLOAT + column] as number;
      }
    }
  }

  /** A copy of the matrix, without the padding. */
  weights(): Float32Array {
    return this.arrays.weights.filter((_, at) => at % (this.width / FLOAT) < this.outputs);
  }
}
