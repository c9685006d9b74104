/** What sets one suit's court apart from another's. */
import type { Suit } from "@briscola/rules";
import { BLACK, BLUE, BROWN, GOLD, GREEN, NAVY, OCHRE, PALE_GOLD, RED, STEEL, WHITE, WINE } from "../palette.ts";
import { at, disc, dots, dyed, mirror, shape, stroke, symmetric } from "../svg.ts";
import {
  beret,
  brimmedHat,
  crown,
  FLEURONS,
  helmet,
  huntersCap,
  LONG_BEARD,
  POINTED_BEARD,
  RAYS,
  ROUND_BEARD,
} from "./heads.ts";
import { flower, leaf, shield, tower } from "./ornaments.ts";
import { band, hatch, turned } from "./pen.ts";
import { PIPS } from "./pips.ts";

export interface Livery {
  coat: string;
  sleeve: string;
  trim: string;
  cloak: string;
  /** What is worn on the chest. */
  breast: string;
  /** What the fante wears below the belt. */
  hips: string;
  hat: string;
  hair: string;
  kingsHair: string;
  kingsBeard: string;
  kingsCrown: string;
  /** What the re holds beside the sign. */
  regalia: string;
  steed: [coat: string, mane: string];
  /** The suit's sign, held at the origin. */
  sign: string;
  /** Soldiers wear boots, and their horses rear. */
  soldier?: true;
  facesRight?: true;
}

const sceptre = (tip: string) => at(19, -4, band(GOLD, 3.5, "M0 26V-66M-4-58H4") + at(0, -64, tip), 1, 27);
const restingShield = (charge: string) => at(38, 108, shield(RED, charge), 1.15);

export const LIVERIES: Record<Suit, Livery> = {
  d: {
    coat: GOLD,
    sleeve: RED,
    trim: BLUE,
    cloak: "#e67e1e",
    breast: band(BLUE, 8, "M-2-52V-2") + dots(WHITE, 3.5, 8, "M-2-46V-2"),
    hat: beret(BLUE),
    hair: BROWN,
    kingsHair: BROWN,
    kingsBeard: ROUND_BEARD,
    kingsCrown: crown(BLUE, FLEURONS),
    steed: [WHITE, OCHRE],
    sign: at(0, -39, PIPS.d, 0.95),
    hips: mirror(
      shape(GOLD, "M0 0H18C42 14 40 44 27 50H3L0 40") +
        stroke(RED, 4, "M7 6Q13 26 10 46M17 7Q32 26 22 46") +
        band(BLUE, 4, "M3 50H27"),
    ),
    regalia: sceptre(mirror(at(0, 0, leaf(GOLD), 0.5, 50)) + at(0, 0, leaf(GOLD), 0.75)),
  },
  c: {
    coat: RED,
    sleeve: GREEN,
    trim: GOLD,
    cloak: WINE,
    breast: shape(WHITE, "M-14-58L-2-6 12-58") + hatch("M-11-46H9L-9-37H7L-7-28H4L-4-19"),
    hat: brimmedHat(GREEN),
    hair: GOLD,
    kingsHair: WHITE,
    kingsBeard: LONG_BEARD,
    kingsCrown: crown(RED, RAYS),
    steed: ["#e2a55a", PALE_GOLD],
    sign: at(0, -23, PIPS.c, 1.05),
    hips:
      turned(RED, "M0 0L18 0Q33 22 37 52Q20 60 0 60") +
      hatch(symmetric("M5 4L8 58M12 4Q20 26 23 56")) +
      band(GOLD, 6, "M-36 52Q0 66 36 52") +
      dots(GREEN, 3, 7, "M-34 53Q0 66 36 52"),
    regalia: sceptre(band(GOLD, 2, "M0-8V-22M-4-17H4") + disc(BLUE, 7, 0, -4)),
    facesRight: true,
  },
  s: {
    coat: BLUE,
    sleeve: STEEL,
    trim: RED,
    cloak: NAVY,
    breast: turned(STEEL, "M0-52L20-56Q26-28 16-4L0 0") + band(RED, 6, "M20-54Q8-20-16-6"),
    hat: helmet,
    hair: BLACK,
    kingsHair: BLACK,
    kingsBeard: POINTED_BEARD,
    kingsCrown: crown(BLUE, RAYS),
    steed: ["#b9c2cc", BLACK],
    sign: at(0, -44, PIPS.s, 0.92),
    hips:
      turned(BLUE, "M0 0L18 0Q31 18 35 46Q20 53 0 53") +
      mirror(
        shape(STEEL, "M2 0H18Q32 14 34 34Q20 44 6 40Z") +
          hatch("M3 14Q16 16 26 10M5 27Q20 30 31 21") +
          dots(OCHRE, 2.5, 8, "M11 35Q22 37 30 30"),
      ),
    regalia: restingShield(tower),
    soldier: true,
  },
  b: {
    coat: GREEN,
    sleeve: GOLD,
    trim: RED,
    cloak: "#1c6538",
    breast: band(BROWN, 6, "M-20-54L16-6") + dots(GOLD, 3, 8, "M-20-54L16-6"),
    hat: huntersCap(GREEN),
    hair: OCHRE,
    kingsHair: "#c9692c",
    kingsBeard: LONG_BEARD,
    kingsCrown: crown(GREEN, FLEURONS),
    steed: ["#a85a2c", BLACK],
    sign: at(0, -38, dyed(GREEN, PIPS.b), 0.95),
    hips:
      turned(GOLD, "M0 0L18 0Q31 18 35 46Q20 53 0 53") +
      turned(GREEN, "M0 0L18 0Q32 18 36 46L25 37 19 51 9 40 0 53") +
      shape(BROWN, "M-24 8H-10Q-4 28-18 28T-24 8L-17 17-10 8"),
    regalia: restingShield(at(0, -2, flower(WHITE), 1.3)),
    soldier: true,
    facesRight: true,
  },
};
