import { BLACK, GOLD, INK, SHADE, SHINE, WHITE } from "../palette.ts";
import { at, disc, dots, ring, shape, stroke, wash } from "../svg.ts";
import { band, hatch } from "./pen.ts";

const RAISED_LEG = "M-40 42Q-62 46-78 57Q-86 60-83 69L-76 89Q-77 96-68 101L-62 93Q-67 91-68 86L-73 69Q-56 74-36 70";
const STANDING_LEG =
  "M-20 64Q-23 88-29 105Q-28 112-31 116V128Q-27 134-33 139H-43Q-38 132-39 126V115Q-43 109-40 103Q-46 84-45 64";
const FAR_HIND_LEG = "M28 60Q30 84 45 102L37 124Q33 132 28 138H39Q45 135 45 128L57 104Q54 90 62 70Z";

const BODY =
  "M-58-48C-34-56-16-30-8 8Q14 22 36 14C62 6 78 24 73 50Q69 70 67 80Q69 93 77 100Q73 112 76 128Q79 134 74 139H64" +
  "Q68 131 67 124L64 106Q50 92 43 80Q37 73 36 66Q0 84-45 70C-62 60-62 42-55 26Q-47 8-55-16Z";

const SHADOWS =
  "M-54-14Q-46-16-47-30Q-38-10-50 8ZM-26 74Q12 78 36 66L35 52Q10 62-26 74ZM68 24Q80 40 67 80Q69 93 77 100L70 102Q58 84 62 70Q72 44 68 24";

const HEAD = "M-54-48Q-68-48-74-35Q-79-22-88-10Q-92-2-87 2Q-81 8-76 2Q-72-6-65-9Q-49-10-49-28";
const MANE =
  "M-58-49C-34-66-6-40-2 8Q-12 12-20 4Q-16 0-17-5Q-26-6-29-15Q-24-16-24-20Q-35-21-37-31Q-33-31-32-34Q-44-34-47-43Z";
const TAIL = "M62 18C84 2 94 26 91 52Q88 76 93 96Q86 92 84 84Q84 100 88 112C68 92 80 62 78 42Q76 26 68 26Z";

const hoof = shape(BLACK, "M-5 0H5L6 8H-9Z");
const ear = (coat: string) => shape(coat, "M-4 2Q-8-8-2-17Q5-8 4 2") + hatch("M0-1L-1-9");

/** A saddled parade horse that faces left, with one foreleg raised, or both if it rears. */
export function horse(coat: string, mane: string, harness: string, rears?: true): string {
  const raisedHoof = at(-65, 97, hoof, 1, -55);
  const nearLeg = rears
    ? at(4, 2, shape(coat, RAISED_LEG) + raisedHoof, 1, -12)
    : shape(coat, STANDING_LEG) + at(-38, 138, hoof) + hatch("M-35 100L-34 84");
  return (
    shape(mane, TAIL) +
    hatch("M76 18Q88 28 86 54M82 44Q80 70 84 84") +
    shape(coat, RAISED_LEG + FAR_HIND_LEG) +
    wash(SHADE, RAISED_LEG + FAR_HIND_LEG) +
    raisedHoof +
    at(33, 138, hoof) +
    at(-63, -45, ear(coat), 0.9, -18) +
    shape(coat, BODY) +
    wash(SHADE, SHADOWS) +
    nearLeg +
    at(69, 138, hoof) +
    hatch("M36 66Q33 52 42 40M68 98L71 118") +
    stroke(SHINE, 3, "M52 22Q62 22 65 34") +
    shape(coat, HEAD) +
    shape(mane, MANE) +
    hatch("M-44-49Q-30-44-27-36M-28-42Q-16-30-19-20M-14-22Q-8-10-11 2") +
    at(-54, -45, ear(coat), 1, 8) +
    shape(mane, "M-58-48Q-74-52-77-33Q-72-39-68-38Q-62-41-58-48") +
    stroke(WHITE, 2.5, "M-75-29Q-79-20-85-12") +
    shape(INK, "M-71-28Q-69-33-64-31Q-66-27-71-28M-86-5Q-86-9-83-8Z") +
    wash(WHITE, ring(0.8, -68, -30.4)) +
    hatch("M-84 3L-78-4M-65-9Q-68-14-66-19") +
    band(harness, 2, "M-53-42Q-60-20-76-6M-82-17L-72-7") +
    band(harness, 6, "M-56 38Q-34 42-12 22") +
    dots(GOLD, 3.5, 8, "M-54 38Q-34 42-12 22") +
    disc(GOLD, 5, -48, 47) +
    shape(harness, "M-14 10Q12 20 42 10Q48 32 44 54Q14 64-12 55Z") +
    dots(GOLD, 5, 8, "M44 60Q14 70-8 62") +
    band(GOLD, 4, "M42 12Q48 32 44 54Q14 64-12 55") +
    band(harness, 1.5, "M-76-5Q-46 18-18-10") +
    disc(GOLD, 3, -76, -5)
  );
}
