/** The four suit signs, upright and centred on the origin. */
import type { Suit } from "@briscola/rules";
import { BLUE, BROWN, GOLD, GREEN, LIME, OCHRE, PALE_GOLD, RED, SHADE, SKY, STEEL } from "../palette.ts";
import { around, at, disc, dots, line, mirror, ring, shape, symmetric, wash } from "../svg.ts";
import { leaf } from "./ornaments.ts";
import { hatch, pen, turned } from "./pen.ts";

const ray = shape(PALE_GOLD, "M0 0L-6-12 0-26 6-12Z") + wash(OCHRE, "M0 0V-24L5-12");

const coin =
  disc(GOLD, 36) +
  wash(SHADE, "M25-25A35 35 0 0 1-25 25C8 46 46 8 25-25") +
  pen(1.5, line(ring(36))) +
  dots(BROWN, 2.2, 6.09, ring(31)) +
  pen(0.9, disc(GOLD, 27) + around(8, at(0, 0, wash(RED, "M0-24L3-19 0-12-3-19"), 1, 22.5) + ray) + disc(RED, 7)) +
  wash(PALE_GOLD, ring(3));

const cup =
  turned(GOLD, "M0 4L6 4Q0 24 18 31L0 31") +
  turned(RED, "M0 30L19 30Q24 33 23 38L0 38") +
  turned(GREEN, "M0 11C12 11 12 21 0 21") +
  turned(GOLD, "M0-12L24-12Q22 6 0 9") +
  hatch(symmetric("M5-10Q5 2 2 8M15-10Q14 0 7 7")) +
  turned(RED, "M0-32L27-32Q23-22 25-12Q14-7 0-7") +
  dots(PALE_GOLD, 4, 9, "M-18-20Q0-15 19-20") +
  turned(GOLD, "M0-38Q30-38 30-33Q30-26 0-26") +
  shape(RED, symmetric("M0-35Q22-35 22-33Q22-30 0-30"));

const blade = (tip: number) =>
  shape(SKY, `M0 ${tip}q-13 16-11 28L-8 32H0Z`) +
  shape(BLUE, `M0 ${tip}q13 16 11 28L8 32H0Z`) +
  wash(STEEL, `M-2 ${tip + 7}q-7 12-6 21L-5 26H-3`);

const hilt =
  turned(RED, "M0 36L4 36Q7 48 4 60L0 60") +
  hatch("M-5 46L5 43M-5 51L5 48M-4 56L5 53") +
  turned(GOLD, "M0 24Q8 36 18 28L22 31Q16 41 0 39") +
  mirror(disc(GOLD, 4, 20, 27)) +
  turned(GOLD, "M0 58Q14 63 0 71") +
  disc(RED, 2, 0, 33);

/** The sword of the two and the three, which run the length of the card. */
export const longSword: string = at(0, 34, blade(-138) + hilt);

const stump = shape("currentColor", "M-6 5Q-3 0-4-7H4Q3 0 7 5") + shape(PALE_GOLD, "M-4-7Q0-12 4-7Q0-4-4-7");

/** Batons come in several colours: this one takes the surrounding `color`. */
const baton =
  at(5, 24, leaf(LIME), 0.85, 32) +
  at(-9, -16, leaf(LIME), 0.7, -42) +
  shape(
    "currentColor",
    "M-6 67Q-3 48-7 34Q-5 20-10 8Q-8-10-13-22Q-11-34-16-44Q-18-52-15-60L14-66Q19-56 15-44Q16-30 11-20Q13-6 8 8Q9 24 6 38Q4 52 7 67Z",
  ) +
  wash(SHADE, "M7-64H14Q19-56 15-44Q16-30 11-20Q13-6 8 8Q9 24 6 38Q4 52 7 67H1Q0 10 7-64") +
  shape(PALE_GOLD, "M-15-60C-14-70 12-75 14-66C13-58-13-53-15-60M-6 67Q0 62 7 67Q0 73-6 67") +
  at(13, -34, stump, 1, 58) +
  at(-8, 12, stump, 0.8, -55) +
  hatch("M-6-63Q0-67 6-65M-5-44Q-10-36-4-31Q0-38-5-44M-9-52L-11-46M3-52Q5-38 1-24M-5-22L-3-6M4-12L2 14M-1 26V50");

export const PIPS: Record<Suit, string> = { d: coin, c: cup, s: blade(-70) + hilt, b: baton };
