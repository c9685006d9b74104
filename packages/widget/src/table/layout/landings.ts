/** Where the cards of a trick land: each towards its player, as far as there is room. */
import type { Players } from "@briscola/rules";
import { GAP } from "./geometry.ts";
import type { LayoutInput } from "./layout.ts";

/** From the bottom seat, counter-clockwise, in cards from the centre. */
type Landings = readonly (readonly [x: number, y: number])[];

// biome-ignore format: one table size a line
const ROUND: Record<Players, Landings> = {
  2: [[0.5, 0.14], [-0.5, -0.14]],
  3: [[0, 0.5], [0.5, -0.5], [-0.5, -0.5]],
  4: [[0, 0.5], [1, 0], [0, -0.5], [-1, 0]],
  5: [[0, 0.5], [1, 0.5], [0.5, -0.5], [-0.5, -0.5], [-1, 0.5]],
  6: [[0, 0.5], [1, 0.5], [1, -0.5], [0, -0.5], [-1, -0.5], [-1, 0.5]],
};

// biome-ignore format: as above
const FLAT: Record<Players, Landings> = {
  2: [[0.5, 0.05], [-0.5, -0.05]],
  3: [[0, 0.15], [1, -0.15], [-1, -0.15]],
  4: [[0.5, 0.15], [1.5, 0], [-0.5, -0.15], [-1.5, 0]],
  5: [[0, 0.15], [2, 0.05], [1, -0.15], [-1, -0.15], [-2, 0.05]],
  6: [[0.5, 0.15], [2.5, 0.05], [1.5, -0.15], [-0.5, -0.15], [-1.5, -0.15], [-2.5, 0.05]],
};

// biome-ignore format: as above
const FACING: Landings = [[0, 0.5], [0, -0.5]];

export interface Arrangement {
  /** For each seat, one for each card that it plays to a trick. */
  readonly landings: readonly Landings[];
  /** The width of a card, and half that of them all. */
  readonly card: number;
  readonly half: number;
}

/** A ring of cards, unless a row would let them be much larger. */
export function landingsIn(
  width: number,
  height: number,
  { players, trickSize, ratio }: LayoutInput,
  largest: number,
): Arrangement {
  const plays = trickSize / players;
  function fitted(bySeat: Landings): Arrangement {
    // The cards of one seat lie side by side.
    const landings = bySeat.map(([x, y]) =>
      Array.from({ length: plays }, (_, nth) => [x * plays + nth - (plays - 1) / 2, y] as const),
    );
    const extent = (axis: 0 | 1) => 1 + 2 * Math.max(...landings.flat().map((landing) => landing[axis]));
    const card = Math.min(width / extent(0) - GAP, (height / extent(1) - GAP) * ratio, largest);
    return { landings, card, half: ((card + GAP) * extent(0)) / 2 };
  }
  const [round, flat] = [fitted(players === 2 && plays > 1 ? FACING : ROUND[players]), fitted(FLAT[players])];
  return flat.card > round.card * 1.12 ? flat : round;
}
