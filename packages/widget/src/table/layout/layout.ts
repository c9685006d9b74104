/** Where everything lies on a table of any size. Pure arithmetic, so that a test can try every size. */
import type { Players, Variant } from "@briscola/rules";
import {
  type Box,
  centred,
  clamp,
  type Fan,
  GAP,
  isLongHand,
  isSquatAt,
  type Place,
  ROW_STEP,
  TOUCH,
} from "./geometry.ts";
import { landingsIn } from "./landings.ts";
import { nearSide } from "./near-side.ts";

export interface Station {
  readonly plate: Box;
  readonly fan: Fan;
  /** Where each of the seat's cards in a trick lands. */
  readonly played: readonly Place[];
}

export interface Layout {
  /** How much larger than on a phone text and buttons are. */
  readonly scale: number;
  /** From the bottom seat, counter-clockwise. */
  readonly stations: readonly Station[];
  /** The tilt from one face-down card to the next. Beside open hands there is no room to lean. */
  readonly backCurl: number;
  readonly stock: Place;
  readonly faceUp: Place;
  readonly status: Box;
  /** The buttons near the hand. They flank the bottom plate unless the table is squat. */
  readonly tools: Box;
  readonly isSquat: boolean;
  /** The middle of the table, where the auction is held. */
  readonly middle: Box;
  /** The table top, whose rim runs under the plates. On a phone it is wider than the screen. */
  readonly cloth: Box;
}

export interface LayoutInput extends Pick<Variant, "handSize" | "trickSize"> {
  readonly width: number;
  readonly height: number;
  readonly players: Players;
  /** A card's width divided by its height. */
  readonly ratio: number;
  /** Whether other hands lie face up. */
  readonly isOpen: boolean;
  readonly isAuction: boolean;
}

export function layoutOf(input: LayoutInput): Layout {
  const { width, height, players, ratio, isOpen, isAuction } = input;
  const isLong = isLongHand(input.handSize);
  const scale = clamp(1, Math.min(width / 420, height / 680), 1.3);
  const isSquat = isSquatAt(width, height);
  const isWide = isSquat || width >= 760 * scale;
  const row = TOUCH * scale;
  const barEnd = row + 2 * GAP;
  const near = nearSide(input, scale, isSquat);

  // On a small table everyone moves up during the auction, which needs the whole width, and when it is too low.
  const isLow = height < (isOpen ? (isLong ? 620 : 560) : isLong ? 500 : 440);
  const hasSides = players > 3 && !(width < 560 ? isAuction || isLow : isAuction && isSquat && !isOpen);
  const across = players - (hasSides ? 3 : 1);
  const topSpan = Math.min(isWide ? width - 2 * clamp(156, width / 4, 230 * scale) : width - GAP, 640 * scale);
  const margin = Math.max(GAP, (width - 900 * scale) / 2);
  const sideWidth = clamp(62, width * (isSquat ? 0.17 : 0.2), 165 * scale);

  /** A seat is a fan above a plate. Cards that are face down peep out from behind it. */
  function seatOf(span: number) {
    const rows = isOpen && isLong && span < 130 && height >= 600 ? 2 : 1;
    const shown = Math.min(
      height * (height < (players > 3 ? 600 : 440) ? 0.09 : 0.125) * ratio,
      span / (isLong && rows === 1 ? 3.6 : 2.2),
    );
    const card = isOpen ? shown : clamp(24, height / 22, 44);
    const depth = (card / ratio) * (rows === 2 ? 1 + ROW_STEP : 1);
    const rise = isOpen ? depth + 2 : depth * (isAuction && height < 600 ? 0.25 : 0.6);
    const spread = isOpen ? span : Math.min(span - 8, card * (isLong ? 3.4 : 2.1));
    return {
      height: rise + row,
      at: (x: number, top: number) => ({
        fan: { ...centred(x, top, spread, depth), card, rows } as Fan,
        plate: centred(x, top + rise, Math.min(span, 170 * scale), row),
      }),
    };
  }

  const topSeat = seatOf(topSpan / across - GAP);
  const topStart = isWide ? GAP * scale * (isSquat ? 1 : 2) : barEnd;
  const arenaTop = topStart + topSeat.height + GAP;
  const arenaHeight = near.edge - GAP - arenaTop;
  const centreY = arenaTop + arenaHeight / 2;

  // The stock has a column of its own where there is room, and otherwise lies above the seat on the left.
  const sideEnd = hasSides ? margin + sideWidth + GAP : margin;
  const sharesColumn = hasSides && !isWide;
  const sideSeat = seatOf(sideWidth);
  const floor = isSquat ? near.edge : near.tools.top - GAP;
  const stockCard = sharesColumn
    ? Math.min(sideWidth / 1.7, arenaHeight * 0.36 * ratio, (floor - arenaTop - sideSeat.height - 3 * GAP) * ratio)
    : Math.min(near.fan.card * 0.72, width * (hasSides ? 0.07 : 0.17), arenaHeight * 0.8 * ratio);
  const stockSpan = stockCard * 1.7;
  const trickStart = sharesColumn ? sideEnd : sideEnd + stockSpan + 2 * GAP;

  const largest = Math.max(near.fan.card, 90);
  const { landings, card, half } = landingsIn(width - sideEnd - trickStart, arenaHeight, input, largest);
  const centreX = Math.max(width / 2, trickStart + half);
  const stockLeft = sharesColumn ? margin : Math.max(sideEnd + GAP, (sideEnd + centreX - half - stockSpan) / 2);
  const stockHalf = stockCard / ratio / 2 + GAP;

  const highest = sharesColumn ? arenaTop + 2 * stockHalf + GAP : barEnd;
  const level = centreY + (landings[1]?.[0]?.[1] ?? 0) * (card / ratio) - sideSeat.height / 2;
  const sideTop = Math.max(highest, Math.min(level, near.edge - GAP - sideSeat.height));
  const stockY = sharesColumn ? Math.max(arenaTop + stockHalf, sideTop - stockHalf - 6 * GAP) : centreY;

  const tops = Array.from({ length: across }, (_, index) =>
    topSeat.at(width / 2 + topSpan * (0.5 - (index + 0.5) / across), topStart),
  );
  const side = (x: number) => (hasSides ? [sideSeat.at(x, sideTop)] : []);
  const seats = [near, ...side(width - margin - sideWidth / 2), ...tops, ...side(margin + sideWidth / 2)];

  const clothTop = topStart + topSeat.height - row / 2;
  const clothEnd = isSquat ? height + row : near.plate.top + row / 2;
  const clothWidth = isWide ? width - 2 * margin - (isSquat ? 2 * GAP : sideWidth) : width + (clothEnd - clothTop) / 2;

  return {
    scale,
    cloth: centred(width / 2, clothTop, clothWidth, clothEnd - clothTop),
    isSquat,
    stations: seats.map(({ plate, fan }, index) => {
      const played = (landings[index] ?? []).map(([x, y]) => ({
        x: centreX + x * (card + GAP),
        y: centreY + y * (card / ratio + GAP),
        width: card,
        tilt: 0,
      }));
      return { plate, fan, played };
    }),
    backCurl: isOpen ? 0 : 9,
    faceUp: { x: stockLeft + stockCard * 0.6, y: stockY, width: stockCard, tilt: -7 },
    stock: { x: stockLeft + stockCard * 1.2, y: stockY + 2, width: stockCard, tilt: 0 },
    status:
      sideTop + sideSeat.height > near.edge
        ? { ...near.status, left: sideEnd, width: width - 2 * sideEnd }
        : near.status,
    tools: near.tools,
    middle: centred(width / 2, arenaTop, width - 2 * sideEnd, floor - arenaTop),
  };
}
