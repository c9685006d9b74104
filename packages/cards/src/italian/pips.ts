/** The four suit signs, upright and centred on the origin. */

import { BLUE, GOLD, GREEN, INK, LIME, OCHRE, PALE_GOLD, RED, SHADE, SHINE, SKY, STEEL } from "../palette.ts";
import { around, at, disc, dots, line, mirror, ring, shape, stroke, wash } from "../svg.ts";

export const leaf = (fill: string): string => shape(fill, "M0 0Q-11-13 0-28Q11-13 0 0V-18");

export const coin: string =
  disc(GOLD, 36) +
  dots(INK, 2.5, 6.09, ring(31)) +
  disc(OCHRE, 26) +
  around(8, shape(PALE_GOLD, "M0 0L-7-14 0-25 7-14Z")) +
  disc(RED, 7);

export const cup: string =
  mirror(shape(GOLD, "M0 6H7Q2 26 20 32V38H0") + shape(RED, "M0-28H27Q30 4 0 9") + shape(GOLD, "M0-36H30L27-26H0")) +
  disc(GREEN, 7, 0, 15) +
  wash(SHINE, "M-20-22H-14Q-14-8-9 0Q-20-6-20-22");

export const sword: string =
  shape(STEEL, "M0-70L-9-52-7 34H7L9-52Z") +
  shape(SKY, "M0-70L9-52 7 34H0Z") +
  shape(RED, "M-4 38H4V60H-4Z") +
  shape(GOLD, "M-20 32H20V40H-20Z") +
  disc(BLUE, 6, 0, 64);

export const baton = (fill: string): string =>
  at(8, 0, leaf(LIME), 1, 40) +
  shape(fill, "M-5 68Q-6 0-15-52Q-14-70 0-70T15-52Q6 0 5 68Z") +
  line("M0-40V-10") +
  stroke(SHADE, 4, "M8-52L2 64");
