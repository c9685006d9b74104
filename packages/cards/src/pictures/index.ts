import type { Card } from "@briscola/rules";
import { italian } from "../index.ts";
import { PAPER } from "../palette.ts";
import { at, svg } from "../svg.ts";
import { nested, png } from "./render.ts";

const BAIZE = "#14573f";
const preview = (cards: Card[]) =>
  png(
    svg(
      "0 0 1200 630",
      `<rect width="1200" height="630" fill="${BAIZE}"/><text x="600" y="150" font-size="120" text-anchor="middle" fill="${PAPER}">Briscola</text>` +
        cards.map((id, i) => at(380 + 220 * i, 400, nested(italian.face(id), 200, italian.ratio))).join(""),
    ),
    1200,
  );
const icon = svg(
  "-50 -50 100 100",
  `<rect x="-50" y="-50" width="100" height="100" fill="${BAIZE}"/>${nested(italian.suit("d"), 76)}`,
);

/** The site's link previews and icons, by their published paths. */
export function pictures(): Record<string, Uint8Array | string> {
  return {
    "previews/home.png": preview(["Ad", "Kc", "Ab"]),
    "previews/invite.png": preview(["Ac", "Qd", "As"]),
    "previews/replay.png": preview(["3d", "Ks", "Ab"]),
    "icons/icon-192.png": png(icon, 192),
    "icons/icon-512.png": png(icon, 512),
    "icons/maskable-512.png": png(icon, 512),
    "icons/apple-touch-icon.png": png(icon, 180),
    "icons/favicon.svg": italian.suit("d"),
  };
}
