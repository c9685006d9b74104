/** The layout of the network's inputs. Each is a row of the first layer, and any change needs a new training. */
import { HALF } from "./game.ts";

/** The few inputs that are not zero. */
export class Features {
  readonly rows: Int32Array;
  readonly values: Float32Array;
  count = 0;

  constructor(rows: Int32Array, values: Float32Array) {
    this.rows = rows;
    this.values = values;
  }

  add(row: number, value = 1): void {
    this.rows[this.count] = row;
    this.values[this.count++] = value;
  }
}

export const REMEMBERED_TRICKS = 3;
export const TELLS = 30;
export const SCORE_STEP = 4;
const SCORE_ROWS = HALF / SCORE_STEP + 2;
const CARD_ROWS = 115;

/** How many rows each group of inputs has, in their order. */
const SIZES = {
  PLAIN_SUIT: 36,
  PLAIN_FIGURES: 8,
  HIGH_TRUMPS: 8,
  LOW_TRUMPS: 24,
  TRUMP_COUNT: 10,
  TRUMP_DENSITY: 1,
  FACE_UP: 10,
  STOCK: 17,
  TELL: (REMEMBERED_TRICKS * TELLS) as number,
  KEPT: CARD_ROWS as number,
  LED: CARD_ROWS as number,
  KEPT_TOGETHER: 9,
  KEPT_BEHIND_LEAD: 9,
  TRICK_TAKEN: 2,
  OWN_SCORE: SCORE_ROWS as number,
  OTHER_SCORE: SCORE_ROWS as number,
  ADVANTAGE: 1,
};

const rowsIn = (groups: number): number =>
  Object.values(SIZES)
    .slice(0, groups)
    .reduce((sum, rows) => sum + rows, 0);

/** The first row of each group. */
export const ROW = Object.fromEntries(Object.keys(SIZES).map((name, at) => [name, rowsIn(at)])) as typeof SIZES;
export const INPUTS: number = rowsIn(Infinity);
