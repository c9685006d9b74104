/** Draws a whole deck on one PNG: large, then 48 px wide as on a small phone, with the back and the suit icons. */
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { PACK, SUITS } from "@briscola/rules";
import { french } from "../src/french/deck.ts";
import { type Deck, italian } from "../src/index.ts";
import { BAIZE, PAPER } from "../src/palette.ts";
import { nested, png } from "../src/pictures/render.ts";
import { at, disc, shape, svg } from "../src/svg.ts";

const WIDTH = 2110;
const GAP = 10;

function sheet({ face, back, suit, ratio }: Deck): string {
  const grid = (left: number, top: number, width: number, columns: number) =>
    PACK.map((card, i) => {
      const x = left + width / 2 + (i % columns) * (width + GAP);
      const y = top + width / ratio / 2 + Math.floor(i / columns) * (width / ratio + GAP);
      return at(x, y, nested(face(card), width, ratio));
    }).join("");
  const foot = GAP + 4 * (200 / ratio + GAP);
  const middle = foot + 185;
  const height = foot + 370;
  const icons = (y: number, size: number) =>
    SUITS.map((name, i) => at(1000 + 60 * i, y, disc(PAPER, 0.7 * size) + nested(suit(name), size))).join("");
  return svg(
    `0 0 ${WIDTH} ${height}`,
    shape(BAIZE, `M0 0H${WIDTH}V${height}H0`) +
      grid(GAP, GAP, 200, 10) +
      grid(GAP, foot, 48, 10) +
      at(740, middle, nested(back, 200, ratio)) +
      at(890, middle, nested(back, 48, ratio)) +
      icons(middle - 30, 32) +
      icons(middle + 30, 16),
  );
}

const [path, name = "italian"] = process.argv.slice(2);
const deck = new Map(Object.entries({ italian, french })).get(name);
if (!path || !deck) {
  console.error("Usage: pnpm --filter @briscola/cards sheet <file.png> [italian|french]");
  process.exit(2);
}
// pnpm runs scripts in the package's folder, and keeps the caller's in INIT_CWD.
writeFileSync(resolve(process.env.INIT_CWD ?? ".", path), png(sheet(deck), WIDTH));
