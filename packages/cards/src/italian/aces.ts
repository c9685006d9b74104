/** The aces, each with an emblem of its own. */
import type { Suit } from "@briscola/rules";
import {
  BLUE,
  BROWN,
  GOLD,
  GREEN,
  INK,
  OCHRE,
  PALE_GOLD,
  RED,
  SHADE,
  SHINE,
  SKY,
  STEEL,
  WHITE,
  WINE,
} from "../palette.ts";
import { at, disc, dots, line, mirror, shape, stroke, symmetric, wash } from "../svg.ts";
import { crown, FLEURONS } from "./heads.ts";
import { flower, leaf, sprig } from "./ornaments.ts";
import { band, hatch, pen, turned } from "./pen.ts";
import { PIPS } from "./pips.ts";

const PLUMAGE = "#5d3420";
const feather = (fill: string) => shape(fill, "M0 0Q-16-48 0-62Q14-44 0 0") + stroke(SHINE, 1, "M0-10V-50");
const fan = (fill: string, scale: number, ...turns: number[]) =>
  turns.map((turn) => at(0, 0, feather(fill), scale, turn)).join("");

const talon = band(GOLD, 3.5, "M0 0V11") + shape(INK, "M-2 12Q0 20 5 20L2 12");

const eagleHead =
  shape(RED, "M38-88Q48-78 56-79Q48-70 36-84") +
  shape(GOLD, "M38-103Q60-104 55-85Q52-92 45-92L37-88 46-85Q42-80 33-84Z") +
  shape(
    BROWN,
    "M-6-24Q8-40 8-56L3-55Q11-66 9-76L4-75Q10-84 10-92L5-94Q14-98 12-105Q30-113 42-102L35-90 36-82Q24-76 28-60Q32-42 38-34L34-10",
  ) +
  stroke(OCHRE, 1.3, "M14-76q5 10 10 0M13-62q5 10 10 0M10-48q5 10 10 0q5 10 9-1") +
  disc(GOLD, 4, 29, -97) +
  disc(INK, 1, 30, -97) +
  pen(1.8, line("M23-103L36-100"));

const halfEagle =
  at(0, 70, fan(PLUMAGE, 1.1, 146) + fan(PLUMAGE, 1.2, 163) + fan(PLUMAGE, 1.3, 175) + fan(OCHRE, 0.8, 152, 171)) +
  band(GOLD, 5, "M44 78L60 102") +
  [-80, -30, 20].map((turn) => at(60, 102, talon, 1, turn)).join("") +
  shape(BROWN, "M18 56Q30 84 46 94L48 87 55 91 54 83 60 84Q58 60 44 46") +
  at(28, 22, fan(PLUMAGE, 1, 136, 119, 102, 85)) +
  at(34, -2, fan(PLUMAGE, 1, 68) + fan(PLUMAGE, 1.15, 51) + fan(PLUMAGE, 1.45, 38) + fan(PLUMAGE, 1.7, 28)) +
  at(30, 6, fan(OCHRE, 0.72, 128, 106, 84, 64) + fan(OCHRE, 0.95, 44, 28)) +
  at(5, 0, eagleHead);

const sunFace = pen(
  1.2,
  disc(PALE_GOLD, 22) +
    mirror(line("M3-8Q9-13 15-7") + shape(WHITE, "M4-3Q9-8 14-3Q9 0 4-3") + disc(INK, 1.5, 9, -4)) +
    line(symmetric("M3 2Q6 6 0 7")) +
    shape(RED, "M-7 11Q0 13 7 11Q0 19-7 11"),
);

/** The crowned two-headed eagle, behind a coin with the sun's face. */
const coins =
  pen(1.2, mirror(halfEagle)) +
  at(0, -112, crown(RED, FLEURONS), 0.62) +
  at(0, 18, pen(1, PIPS.d), 1.55) +
  at(0, 18, sunFace);

const cups =
  mirror(band(GOLD, 6, "M44 10C84 0 98-64 70-66C54-66 56-44 70-48") + at(38, 132, sprig, 0.95, 32)) +
  turned(GOLD, "M0 40L14 40Q2 100 44 124L0 124") +
  hatch(symmetric("M4 90Q6 110 16 124M8 96Q16 114 30 124")) +
  turned(RED, "M0 122L46 122Q56 128 54 138L0 138") +
  turned(GOLD, "M0 136L58 136 60 145 0 145") +
  dots(PALE_GOLD, 5, 12, "M-42 129H44") +
  turned(GREEN, "M0 60C32 60 32 84 0 84") +
  band(GOLD, 4, "M-24 72H24") +
  turned(GOLD, "M0 0L56 0Q54 44 0 54") +
  hatch(symmetric("M8 4Q8 40 3 53M24 4Q22 36 8 52M41 4Q38 32 16 49")) +
  turned(RED, "M0-62L58-62Q48-30 56 2Q30 12 0 12") +
  mirror(at(10, -24, sprig, 0.55, 88)) +
  at(0, -24, flower(WHITE), 1.5) +
  band(GREEN, 6, "M-55 2Q0 18 55 2") +
  turned(BLUE, "M0-114Q10-114 14-104Q50-98 54-64L0-64") +
  stroke(GOLD, 2, symmetric("M0-102L0-66M6-102Q22-90 21-66M12-101Q38-90 39-66")) +
  turned(GOLD, "M0-152Q4-142 11-134Q14-124 4-118L17-106 0-106") +
  band(GOLD, 10, "M-57-63Q0-55 57-63") +
  dots(RED, 5, 12, "M-54-63Q0-55 57-63");

/** A ribbon wound about an upright sign, passing behind it and then in front. */
const wound = (back: string, front: string, sign: string) =>
  shape(
    back,
    "M44-66C44-44-46-44-46-22V-4C-46-26 44-26 44-48ZM44 4C44 24-40 14-70 38L-56 41-58 55C-30 30 44 44 44 22Z",
  ) +
  sign +
  shape(
    front,
    "M-46-22C-46-4 44-12 44 4V22C44 6-46 14-46-4ZM44-66C44-86-30-72-62-98L-58-84-71-80C-30-54 44-68 44-48Z",
  ) +
  dots(PALE_GOLD, 3.5, 9, "M-40-7C-24 2 20-2 42 8M38-64C10-74-24-70-54-83");

const sword =
  shape(SKY, "M0-152Q-26-120-22-96L-16 62H0Z") +
  shape(BLUE, "M0-152Q26-120 22-96L16 62H0Z") +
  wash(STEEL, "M-4-140Q-19-118-17-96L-11 56H-6") +
  turned(RED, "M0 76L8 76Q14 100 8 126L0 126") +
  stroke(GOLD, 2, "M-9 94L9 88M-10 103L10 97M-10 112L10 106M-8 121L9 115") +
  mirror(band(GOLD, 8, "M0 72C30 84 40 60 58 62C78 66 72 90 60 86Q54 82 59 78") + at(8, 62, leaf(GOLD), 0.9, 48)) +
  turned(GOLD, "M0 34Q6 52 18 58Q24 76 0 92") +
  shape(RED, "M0 56L8 68 0 80-8 68Z") +
  turned(GOLD, "M0 122L10 122 8 127Q24 142 0 154") +
  disc(GREEN, 5, 0, 138);

const berried = sprig + disc(RED, 3, 8, -22) + disc(RED, 3, -7, -39);

const swords = mirror(at(16, 146, berried, 0.95, 62)) + wound(WINE, RED, sword);

const BARK = "#b46f30";
const bough = shape(BARK, "M-14 10Q-6 0-8-16H8Q6 0 14 10") + shape(PALE_GOLD, "M-8-16Q0-25 8-16Q0-10-8-16");
const knot = shape(BROWN, "M0-9Q-9 0 0 9Q9 0 0-9") + hatch("M-2-20Q-18 0-2 22M3-18Q16 0 3 18");

const club =
  shape(
    BARK,
    "M-12 146Q-6 112-14 86Q-10 56-20 30Q-16-4-28-30Q-24-60-36-86Q-42-110-32-128L30-138Q44-116 36-92Q38-64 28-42Q30-14 20 12Q22 46 14 72Q10 112 14 146Z",
  ) +
  wash(
    SHADE,
    "M14-134L30-138Q44-116 36-92Q38-64 28-42Q30-14 20 12Q22 46 14 72Q10 112 14 146H3Q0 40 12-40Q22-100 14-134",
  ) +
  shape(PALE_GOLD, "M-32-128C-32-148 26-158 30-138C30-122-28-112-32-128M-12 146Q0 138 14 146Q0 156-12 146") +
  stroke(OCHRE, 1.5, "M-20-130C-18-142 16-147 18-137C16-129-12-124-9-132Q0-139 6-135") +
  hatch("M-26-112Q-30-96-22-78M20-116Q24-104 21-94M8-114L10-84M2 70Q-2 100 2 134M-10 10L-6 50M10 20L7 52") +
  at(-8, -96, knot) +
  at(0, -30, knot, 0.8) +
  at(33, -96, bough, 1, 60) +
  at(-23, -44, bough, 0.9, -58) +
  at(-11, 90, bough, 0.6, -58);

const batons =
  at(22, -20, berried, 1.15, 42) +
  at(-22, -36, berried, 0.95, -66) +
  at(10, 96, berried, 1.35, 42) +
  at(-8, 100, berried, 1.1, -58) +
  wound(WINE, RED, club);

export const ACES: Record<Suit, string> = { d: coins, c: cups, s: swords, b: batons };
