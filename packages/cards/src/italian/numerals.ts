/** The twos to the sevens. */
import type { Rank, Suit } from "@briscola/rules";
import { BLUE, GREEN, RED } from "../palette.ts";
import { at, dyed, group, mirror } from "../svg.ts";
import { bow, flower, garland, mask, shield, sprig, tower } from "./ornaments.ts";
import { pen } from "./pen.ts";
import { longSword, PIPS } from "./pips.ts";

type Numeral = Exclude<Rank, "A" | "J" | "Q" | "K">;
/** A sign's centre, and its turn. One off the axis stands for a mirrored pair. */
type Place = [x: number, y: number, turn?: number];
type Layout = [scale: number, ornament: string, ...places: Place[]];

const arms = mirror(at(16, 14, sprig, 0.85, 72)) + at(0, 0, shield(BLUE, tower), 0.85);

const COINS: Record<Numeral, Layout> = {
  2: [1.65, garland(RED), [0, -82], [0, 82]],
  3: [1.3, "", [0, -101], [0, 0], [0, 101]],
  4: [1.16, arms, [46, -78], [46, 78]],
  5: [1.1, "", [46, -80], [0, 2], [46, 84]],
  6: [1.12, "", [46, -86], [46, 6], [46, 98]],
  7: [1, "", [48, -91], [0, -30], [48, 31], [48, 112]],
};

const CUPS: Record<Numeral, Layout> = {
  2: [1.6, garland(BLUE), [0, -84], [0, 84]],
  3: [1.35, garland(BLUE), [0, -80], [46, 80]],
  4: [1.3, garland(BLUE), [46, -74], [46, 76]],
  5: [1.1, "", [50, -84], [0, 6], [50, 96]],
  6: [1.12, "", [44, -86], [44, 8], [44, 102]],
  7: [0.96, "", [36, -88], [0, 6], [62, 6], [36, 100]],
};

const SWORDS: Record<Numeral, Layout> = {
  2: [1.36, at(0, -78, flower(RED), 1.2) + at(0, 20, sprig) + at(0, 20, bow(RED), 0.6), [44, 2]],
  3: [1.34, at(0, -6, bow(RED), 0.8), [0, -6, 31], [0, -6, -31], [0, 8]],
  4: [1.04, at(0, 0, flower(RED), 1.3), [42, -74], [42, 78]],
  5: [1.02, "", [52, -72], [0, 4], [52, 78]],
  6: [1.02, "", [54, -70], [0, -70], [54, 80], [0, 80]],
  7: [0.9, "", [52, -80], [0, -80], [0, 2, 90], [52, 88], [0, 88]],
};

const BATONS: Record<Numeral, Layout> = {
  ...SWORDS,
  2: [2, at(0, 24, bow(BLUE), 0.9), [0, 6, 21], [0, 6, -21]],
  3: [1.92, at(0, 20, mask, 1.2), [0, 14, 28], [0, 0], [0, 14, -28]],
};

const LAYOUTS = { d: COINS, c: CUPS, s: SWORDS, b: BATONS };

/** The long suits' twos and threes run the length of the card. */
function signOf(rank: Numeral, suit: Suit): string {
  if (rank > "3") return PIPS[suit];
  if (suit === "b") return group(`transform="scale(.72 1.05)"`, PIPS.b);
  return suit === "s" ? longSword : PIPS[suit];
}

export function numeral(rank: Numeral, suit: Suit): string {
  const [scale, ornament, ...places] = LAYOUTS[suit][rank];
  const signs = places.map(([x, y, turn], i) => {
    const sign = dyed(i % 2 ? RED : GREEN, at(x, y, signOf(rank, suit), scale, turn));
    return x ? mirror(sign) : sign;
  });
  return pen(1.5 / scale, signs.join("")) + pen(1.2, ornament);
}
