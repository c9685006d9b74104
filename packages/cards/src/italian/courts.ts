/** The fante, the cavallo and the re: one body, whose origin is its belt, in each suit's livery. */
import type { Suit } from "@briscola/rules";
import { BLACK, BROWN, GOLD, GREEN, INK, LIME, OCHRE, RED, SHADE, SKIN, WHITE } from "../palette.ts";
import { at, disc, dots, flip, mirror, shape, stroke, symmetric, wash } from "../svg.ts";
import { beard, head } from "./heads.ts";
import { horse } from "./horse.ts";
import { LIVERIES, type Livery } from "./liveries.ts";
import { flower, sprig } from "./ornaments.ts";
import { band, hatch, turned } from "./pen.ts";

const fist = shape(SKIN, "M8-3Q2-9-5-7Q-9 0-6 7Q2 9 7 5Z") + hatch("M-7-2H-1M-7 3H-1");

const handOnBelt = at(19, -4, fist, 0.95, -25);

const armOut = ({ sleeve }: Livery) =>
  shape(sleeve, "M-36-44Q-37-28-41-20L-57-25-62-13Q-48-4-36-4Q-24-16-20-40Z") +
  hatch("M-41-20L-36-15") +
  band(WHITE, 3, "M-57-25L-61-13");

/** The sign in the hand of `armOut`, leaning towards the head by some degrees. */
const held = ({ sign }: Livery, lean = 0) => at(-67, -21, sign + fist, 1, lean);

const armAkimbo = ({ sleeve }: Livery) =>
  shape(sleeve, "M28-44L41-26 25-13 30-2Q48-10 56-24Q52-40 40-52Z") + band(WHITE, 3, "M25-13L30-2") + handOnBelt;

const puffs = ({ coat, trim }: Livery) =>
  mirror(shape(coat, "M20-61Q44-62 45-38Q36-28 24-33Z") + stroke(trim, 2.5, "M29-55Q38-50 39-39M26-50Q30-44 31-37"));

const torso = ({ coat, breast }: Livery) =>
  turned(coat, "M0-58L10-63 25-58Q28-30 18 0L0 0") + breast + band(BROWN, 5, "M-18 0Q0 4 18 0") + disc(GOLD, 4, -2, 2);

const youth = ({ hair, hat }: Livery) =>
  at(0, -86, head(hair, hat), 0.58) + at(1, 0, mirror(shape(WHITE, "M0-54L11-63 19-59 10-47Z")));

const ground =
  shape(LIME, "M-84 148Q-74 134-40 137Q0 130 40 135Q78 130 86 148Q0 162-84 148") +
  stroke(GREEN, 1.5, "M-62 146L-65 141M-58 146V140M-54 146L-51 142M6 150L4 145M10 150L12 144");

const dais = shape(RED, "M-70 132H76L86 150H-84Z") + band(GOLD, 5, "M-83 151H85") + dots(RED, 2.5, 8, "M-79 151H85");

function fante(livery: Livery): string {
  const { trim, cloak, sleeve, hips, soldier } = livery;
  const leg = (hose: string) =>
    shape(hose, "M2 40Q2 66 8 86Q3 100 7 114L11 140H20Q25 112 23 88Q29 66 28 40") +
    wash(SHADE, "M2 40Q2 66 8 86Q3 100 7 114L11 140H14Q9 106 13 88Q9 66 10 40") +
    (soldier
      ? shape(BROWN, "M5 104Q8 124 11 136L9 152H39Q40 147 21 138L25 104Z") + shape(OCHRE, "M3 96H27L26 108H4Z")
      : band(GOLD, 2, "M8 92H22") +
        shape(BROWN, "M10 138L9 152H39Q40 147 21 138Q15 143 10 138") +
        disc(GOLD, 3, 21, 141));
  const figure =
    shape(cloak, "M-20-58H28Q60-20 62 44Q48 56 36 46Q10 50-20 20Z") +
    wash(SHADE, "M20-30Q44 10 46 51L20 46") +
    at(0, 0, flip(leg(sleeve)), 1, 3) +
    at(0, 1, leg(trim), 1, -2) +
    hips +
    torso(livery) +
    armAkimbo(livery) +
    armOut(livery) +
    puffs(livery) +
    held(livery) +
    youth(livery);
  return ground + at(74, 142, sprig, 0.5, 12) + at(-64, 141, sprig, 0.6, -8) + at(16, -8, figure);
}

function cavallo(livery: Livery): string {
  const { coat, trim, cloak, sleeve, steed, soldier } = livery;
  const rider =
    shape(cloak, "M20-56Q40-10 66 14Q52 14 48 24Q36 14 16 18Z") +
    shape(trim, "M4 14Q-22 26-32 48Q-32 58-24 70L-10 62-14 52Q10 44 20 26") +
    shape(BLACK, "M-28 62Q-22 80-20 94L-38 104Q-38 109-8 105Q-6 80-10 58Z") +
    band(OCHRE, 4, "M-27 63L-10 59") +
    band(GOLD, 2, "M-20 94L-24 108H-14") +
    shape(coat, "M-18 0H18Q32 12 32 30Q4 42-24 24Z") +
    hatch("M-8 4L-10 30M3 4L5 34M12 4L19 33") +
    band(GOLD, 4, "M-23 23Q4 41 31 29") +
    torso(livery) +
    shape(sleeve, "M-40-40Q-40-20-36-6L-24-10-22-40") +
    at(-32, -3, fist, 1, -60) +
    flip(armOut(livery)) +
    puffs(livery) +
    flip(held(livery, soldier && 10)) +
    youth(livery);
  const mount = horse(...steed, cloak, soldier);
  const rearing = at(2, -6, mount, 0.96, 11) + at(12, -16, rider, 0.85);
  return ground + (soldier ? rearing : at(0, 5, mount, 0.97) + at(5, -8, rider, 0.83));
}

function re(livery: Livery): string {
  const { coat, trim, cloak, kingsHair, kingsBeard, kingsCrown, regalia } = livery;
  const ermine = (path: string) => band(WHITE, 12, path) + dots(INK, 3, 13, path);
  const figure =
    turned(cloak, "M0-60L34-58Q64 20 68 142Q40 150 0 142") +
    hatch(symmetric("M46 20Q54 80 56 142")) +
    mirror(dots(GOLD, 3, 9, "M50 14Q61 76 63 140") + shape(INK, "M6 136V149H32Q30 143 20 136")) +
    turned(coat, "M0 0L18 0Q32 60 36 136Q20 141 0 141") +
    turned(trim, "M0 0L7 0 13 140 0 140") +
    [30, 58, 86, 114].map((y) => at(0, y, flower(WHITE), 0.55)).join("") +
    band(GOLD, 7, "M-34 133Q0 142 34 133") +
    mirror(ermine("M27-20Q36 60 42 139")) +
    torso(livery) +
    armAkimbo(livery) +
    armOut(livery) +
    shape(WHITE, symmetric("M0-64Q40-68 45-36Q24-26 0-32")) +
    dots(INK, 3, 11, symmetric("M36-40Q20-34 4-40M28-53L14-48")) +
    held(livery) +
    regalia +
    handOnBelt +
    at(0, -80, head(kingsHair, beard(kingsHair, kingsBeard) + at(3, -24, kingsCrown, 1.15)), 0.62);
  return dais + at(15, -4, figure);
}

const FIGURES = { J: fante, Q: cavallo, K: re };

export function court(rank: "J" | "Q" | "K", suit: Suit): string {
  const livery = LIVERIES[suit];
  const figure = FIGURES[rank](livery);
  return livery.facesRight ? flip(figure) : figure;
}
