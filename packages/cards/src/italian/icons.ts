/** The suit signs made stout and plain, to be read at 16 px. They fit a circle of radius 42. */
import type { Suit } from "@briscola/rules";
import { BLUE, GOLD, GREEN, LIME, OCHRE, PALE_GOLD, RED, SKY } from "../palette.ts";
import { around, at, disc, ring, shape, stroke, wash } from "../svg.ts";
import { band, turned } from "./pen.ts";

const coin = disc(GOLD, 36) + stroke(OCHRE, 3, ring(28)) + around(8, wash(RED, "M0-24L5-13 0-5-5-13"));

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
  shape(GREEN, "M-6 46Q-4 20-9 6L-21-4-15-11-10-7Q-11-26-18-38H18L14-22 22-27 26-19 11-6Q4 20 7 46Z") +
  stroke(LIME, 3.5, "M-5-24Q0-6-1 14") +
  shape(PALE_GOLD, "M-18-38C-16-50 16-50 18-38C14-29-14-29-18-38");

export const ICONS: Record<Suit, string> = { d: coin, c: cup, s: at(0, 0, sword, 1, 45), b: at(0, 0, baton, 1, 45) };
