import { italian } from "@briscola/cards";
import { PACK, seatsOf, TABLE_SIZES, variantOf } from "@briscola/rules";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ODD_TABLES } from "../../../../rules/src/variants/testing.ts";
import { piecesOf } from "../cards/pieces.ts";
import { layoutOf } from "./layout.ts";

const { ratio } = italian;
const boxOf = ({ x, y, width }) => ({ left: x - width / 2, top: y - width / ratio / 2, width, height: width / ratio });
const overlap = (a, b) =>
  Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left) > 0.01 &&
  Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top) > 0.01;
const anyOverlap = (boxes, others) => boxes.some((a) => others.some((b) => overlap(a, b)));

const TABLES = [...TABLE_SIZES.map((players) => ({ players })), ...ODD_TABLES];
const shapeOf = (rules) => {
  const { handSize, trickSize } = variantOf(rules);
  return { players: rules.players, handSize, trickSize, ratio, isAuction: false };
};

/** The sizes that docs/embedding.md promises. */
const sizes = fc.oneof(
  fc.record({ width: fc.integer({ min: 280, max: 559 }), height: fc.integer({ min: 480, max: 1000 }) }),
  fc.record({ width: fc.integer({ min: 560, max: 2600 }), height: fc.integer({ min: 320, max: 1400 }) }),
);

test.each(TABLES)("at any size, a full trick of %j fits among the seats and nothing is cut off", async (rules) => {
  const property = fc.property(sizes, fc.boolean(), ({ width, height }, isOpen) => {
    const layout = layoutOf({ width, height, isOpen, ...shapeOf(rules) });
    const parts = [
      { name: "status", boxes: [layout.status] },
      { name: "stock", boxes: [boxOf(layout.stock), boxOf(layout.faceUp)] },
      ...layout.stations.flatMap(({ plate, fan, played }, index) => [
        { name: `seat ${index}`, boxes: [plate, fan] },
        ...played.map((place, nth) => ({ name: `card ${nth} of ${index}`, boxes: [boxOf(place)] })),
      ]),
    ];
    const isInside = (box) =>
      box.left >= 0 && box.top >= 0 && box.left + box.width <= width && box.top + box.height <= height;
    const faults = parts.flatMap(({ name, boxes }, index) => [
      ...(boxes.every(isInside) ? [] : [`${name} is cut off`]),
      ...parts
        .slice(0, index)
        .filter((other) => anyOverlap(boxes, other.boxes))
        .map((other) => `${name} is on ${other.name}`),
    ]);
    expect(faults).toEqual([]);
    expect(layout.stations[0].played[0].width).toBeGreaterThan(24);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each(TABLES)("above a replay's controls, the trick of %j can be read at any size", async (rules) => {
  const property = fc.property(sizes, ({ width, height }) => {
    const controls = width >= 560 && height < 480 ? 54 : 102;
    const layout = layoutOf({ width, height: height - controls, isOpen: true, ...shapeOf(rules) });
    expect(layout.stations[0].played[0].width).toBeGreaterThan(26);
  });
  const smallest = [[{ width: 280, height: 480 }], [{ width: 560, height: 320 }]];
  await fc.assert(property, { seed: 1, numRuns: 1000, examples: smallest });
});

test.each(ODD_TABLES)("at %j, each card of a trick has its own place, and a hand's cards don't overlap", (rules) => {
  const { pack, handSize, trickSize, playsOf } = variantOf(rules);
  const layout = layoutOf({ width: 320, height: 800, isOpen: false, ...shapeOf(rules) });
  const trick = playsOf({ leader: 1, cards: pack.slice(0, trickSize) });
  const deal = { held: [handSize], hand: pack.slice(-handSize), dealer: 0, trick, tricks: [] };
  const stationOf = (seat) => ({ ...layout.stations[seat], isNear: seat === 0 });
  const pieces = piecesOf({ you: 0, rules }, deal, "still", layout, stationOf, ratio);
  const boxes = [...pieces.trick, ...pieces.hands[0]].map(({ place }) => boxOf(place));
  expect(boxes).toHaveLength(trickSize + handSize);
  expect(boxes.filter((box, index) => anyOverlap([box], boxes.slice(0, index)))).toEqual([]);
});

function tiltedBoxOf(place) {
  const { width, height } = boxOf(place);
  const [sin, cos] = [Math.sin, Math.cos].map((of) => Math.abs(of((place.tilt * Math.PI) / 180)));
  const [across, down] = [width * cos + height * sin, width * sin + height * cos];
  return { left: place.x - across / 2, top: place.y - down / 2, width: across, height: down };
}

test.each([4, 6])("when partners of %i show their hands, no rival's card leans on another seat", async (players) => {
  const held = seatsOf(players).map(() => 3);
  const open = held.map((count, seat) => (seat % 2 ? null : PACK.slice(0, count)));
  const deal = { held, open, dealer: 0, trick: [], tricks: [] };
  const property = fc.property(sizes, (size) => {
    const layout = layoutOf({ ...size, isOpen: true, ...shapeOf({ players }) });
    const stationOf = (seat) => ({ ...layout.stations[seat], isNear: seat === 0 });
    const { hands } = piecesOf({ you: 0, rules: { players } }, deal, "still", layout, stationOf, ratio);
    const seats = hands.map((hand, seat) => [stationOf(seat).plate, ...hand.map(({ place }) => tiltedBoxOf(place))]);
    const crowded = seats.filter((boxes, seat) => seats.slice(0, seat).some((others) => anyOverlap(boxes, others)));
    expect(crowded).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000, examples: [[{ width: 390, height: 844 }]] });
});
