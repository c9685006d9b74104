/** Leaves, flowers and ribbons, none of which can be mistaken for a suit sign. */
import { GOLD, GREEN, INK, LIME, RED, SHADE, WHITE, WINE } from "../palette.ts";
import { around, at, disc, line, mirror, shape, symmetric, wash } from "../svg.ts";
import { hatch, pen, turned } from "./pen.ts";

export const leaf = (fill: string): string => turned(fill, "M0 0Q13-12 0-30") + hatch("M0 0V-20");

export const flower = (fill: string): string => around(6, shape(fill, "M0 0C-13-16 13-16 0 0")) + disc(GOLD, 4);

const leaves = (fill: string) => mirror(at(0, 0, leaf(fill), 0.8, 48));

/** A twig of laurel that grows upwards from the origin. */
export const sprig: string =
  line("M0 0V-50") +
  at(0, -8, leaves(GREEN)) +
  at(0, -26, leaves(LIME), 0.9) +
  at(0, -42, leaves(GREEN), 0.75) +
  at(0, -46, leaf(LIME), 0.8);

/** A flower between two twigs, lying flat. */
export const garland = (fill: string): string => mirror(at(6, 0, sprig, 0.8, 90)) + flower(fill);

export const bow = (fill: string): string =>
  mirror(
    shape(fill, "M0 0C20 8 8 30 30 44L21 45 20 54C0 36 10 16 0 6Z") +
      shape(fill, "M0-2C30-34 46 16 0 4Z") +
      wash(SHADE, "M0 0Q24-14 26-3Q20 3 0 2"),
  ) + disc(fill, 6);

export const shield = (field: string, charge: string): string =>
  turned(GOLD, "M0-34Q12-26 26-30C30 6 20 24 0 36") + turned(field, "M0-28Q10-22 21-24C23 4 16 19 0 30") + charge;

export const tower: string =
  shape(GOLD, symmetric("M0-17L3-17 3-12 7-12 7-17 12-17 12-7 8-4 10 14 0 14")) + shape(INK, "M-3 14V6Q0 0 3 6V14");

/** The moustached mask that ties the three of batons. */
export const mask: string =
  mirror(at(20, -14, leaf(GREEN), 0.9, 55) + disc(GOLD, 6, 26, 0)) +
  turned(GOLD, "M0-30Q28-30 26 0Q26 22 0 36") +
  shape(WINE, symmetric("M0 13L12 13Q10 27 0 27")) +
  mirror(
    shape(WHITE, "M5-6Q12-15 20-7Q12-2 5-6") +
      disc(INK, 2, 12, -7) +
      pen(2.5, line("M4-14Q13-24 22-15")) +
      shape(INK, "M0 9C14 2 26 18 38 2C36 24 12 20 0 14"),
  ) +
  shape(RED, symmetric("M0-8Q3-8 3 0Q12 9 0 11"));
