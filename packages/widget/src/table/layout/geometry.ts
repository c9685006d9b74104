/** The shapes that a table is laid out in. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A card's centre, width and tilt in degrees. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly tilt: number;
}

/** The space for a hand, and the width of its cards. */
export interface Fan extends Box {
  readonly card: number;
  readonly rows: 1 | 2;
}

export const TOUCH = 44;
export const GAP = 6;
/** How much of a hand's back row shows above its front row. */
export const ROW_STEP = 0.58;

/** A long hand is sorted, and may overlap or take two rows. */
export const isLongHand = (cards: number): boolean => cards > 4;

/** Wide and low, like a phone on its side. */
export const isSquatAt = (width: number, height: number): boolean => width >= 560 && height < 520;

export const clamp = (low: number, value: number, high: number): number => Math.max(low, Math.min(value, high));

export const centred = (x: number, top: number, width: number, height: number): Box => ({
  left: x - width / 2,
  top,
  width,
  height,
});

/** The places of a hand's cards, from the left. `curl` is the tilt from one card to the next. */
export function fanOut(fan: Fan, count: number, ratio: number, curl: number): Place[] {
  const perRow = fan.rows === 2 && isLongHand(count) ? Math.ceil(count / 2) : count;
  return Array.from({ length: count }, (_, index) => {
    const isFront = index >= perRow;
    const inRow = isFront ? count - perRow : perRow;
    const offset = (index % perRow) - (inRow - 1) / 2;
    const step = Math.min(fan.card + GAP, (fan.width - fan.card) / Math.max(1, inRow - 1));
    const drop = perRow === count ? 0 : (isFront ? 0.5 : -0.5) * ROW_STEP * (fan.card / ratio);
    const tilt = (offset * curl * 2) / Math.max(2, inRow - 1);
    const y = fan.top + fan.height / 2 + drop + (tilt * tilt) / 9;
    return { x: fan.left + fan.width / 2 + offset * step, y, width: fan.card, tilt };
  });
}
