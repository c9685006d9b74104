/** The suit signs made stout and plain, to be read at 16 px. They fit a circle of radius 42. */
import type { Suit } from "@briscola/rules";
import { BLUE, BROWN, GOLD, GREEN, LIME, OCHRE, RED, SKY } from "../palette.ts";
import { around, at, disc, ring, shape, stroke, wash } from "../svg.ts";
import { band, turned } from "./pen.ts";

const coin =
  disc(GOLD, 36) + stroke(OCHRE, 3, ring(28)) + around(8, wash(BROWN, "M-7-7L0-24 7-7")) + wash(GOLD, ring(7));

const cup =
  turned(GOLD, "M0 0L6 0Q2 22 21 27L21 34 0 34") +
  turned(RED, "M0-26L28-26Q30 6 0 10") +
  turned(GOLD, "M0-33L31-33 29-22 0-22");

const sword =
  shape(SKY, "M0-52L-12-34-10 18H0Z") +
  shape(BLUE, "M0-52L12-34 10 18H0Z") +
  band(RED, 8, "M0 24V40") +
  band(GOLD, 8, "M-21 17Q0 25 21 17M0 43V44");

const baton =
  band(GREEN, 8, "M8-12L21-22M-4 8L-17-2") +
  turned(GREEN, "M0-45Q20-45 16-24Q9 0 7 42Q6 47 0 47") +
  stroke(LIME, 4, "M-6-34Q-7-24-3-12");

export const ICONS: Record<Suit, string> = { d: coin, c: cup, s: at(0, 0, sword, 1, 45), b: at(0, 0, baton, 1, 45) };
