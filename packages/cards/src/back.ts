import { card } from "./card.ts";
import { GOLD, NAVY, PAPER, WINE } from "./palette.ts";
import { around, at, disc, dots, group, ring, shape, stroke } from "./svg.ts";

const petal = (fill: string) => shape(fill, "M0 0Q-15-24 0-42Q15-24 0 0");

/** A majolica floor with a rosette in the middle, the same either way up. */
export function back(width: number, height: number): string {
  const panel = (inset: number, paint: string) =>
    `<rect x="${inset - width / 2}" y="${inset - height / 2}" width="${width - 2 * inset}" height="${height - 2 * inset}" rx="6" ${paint}/>`;
  const tile = at(14, 14, around(4, at(0, 0, petal("#b5343a"), 0.46, 45) + disc(GOLD, 2, 14)));
  const palmette = group(
    `stroke="${WINE}" stroke-width="2"`,
    [-64, 64, -32, 32, 0]
      .map((turn, i) => at(0, -56, petal(i > 1 && turn ? PAPER : GOLD), 1.3 - Math.abs(turn) / 110, turn))
      .join(""),
  );
  const rosette =
    around(16, disc(GOLD, 9, 0, 50)) +
    disc(NAVY, 52) +
    dots(PAPER, 3, 9.03, ring(46)) +
    group(`stroke="${NAVY}" stroke-width="2"`, at(0, 0, around(8, petal(GOLD)), 0.95, 22.5) + around(8, petal(PAPER))) +
    disc(WINE, 11) +
    stroke(GOLD, 3, ring(11));
  return card(
    width,
    height,
    PAPER,
    `<pattern id="t" x="14" y="14" width="28" height="28" patternUnits="userSpaceOnUse">${tile}</pattern>` +
      panel(9, `fill="${WINE}"`) +
      panel(17, `fill="url(#t)" stroke="${GOLD}" stroke-width="2.5"`) +
      group(`stroke-linecap="round"`, around(2, palmette) + rosette),
  );
}
