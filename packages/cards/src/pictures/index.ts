import { italian } from "../index.ts";
import { BAIZE } from "../palette.ts";
import { at, svg } from "../svg.ts";
import { laid } from "./layout.ts";
import { home, invite, replay } from "./previews.ts";
import { png } from "./render.ts";

const baize = (radius: number, drawing: string) =>
  svg("-50 -50 100 100", `<rect x="-50" y="-50" width="100" height="100" rx="${radius}" fill="${BAIZE}"/>${drawing}`);

const hand =
  at(-19, 3, laid(italian.face("As"), 38), 1, -17) +
  at(19, 3, laid(italian.face("Ac"), 38), 1, 17) +
  laid(italian.face("Ad"), 44);

/**
 * The site's link previews and icons, by their published paths. Node only.
 * @example for (const [path, contents] of Object.entries(pictures())) emit(path, contents);
 */
export function pictures(): Record<string, Uint8Array | string> {
  return {
    "previews/home.png": png(home, 1200),
    "previews/invite.png": png(invite, 1200),
    "previews/replay.png": png(replay, 1200),
    "icons/icon-192.png": png(baize(20, hand), 192),
    "icons/icon-512.png": png(baize(20, hand), 512),
    // A launcher may cut away all but the central circle of 80%.
    "icons/maskable-512.png": png(baize(0, at(0, 0, hand, 0.8)), 512),
    "icons/apple-touch-icon.png": png(baize(0, at(0, 0, hand, 0.94)), 180),
    "icons/favicon.svg": italian.suit("d"),
  };
}
