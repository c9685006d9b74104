import { italian } from "@briscola/cards";
import { PACK, seatsOf, TABLE_SIZES } from "@briscola/rules";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { piecesOf } from "../cards/pieces.ts";
import { layoutOf } from "./layout.ts";

const { ratio } = italian;
const boxOf = ({ x, y, width }) => ({ left: x - width / 2, top: y - width / ratio / 2, width, height: width / ratio });
const overlap = (a, b) =>
  Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left) > 0.01 &&
  Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top) > 0.01;
const anyOverlap = (boxes, others) => boxes.some((a) => others.some((b) => overlap(a, b)));

/** The sizes that docs/embedding.md promises. */
const sizes = fc.oneof(
  fc.record({ width: fc.integer({ min: 280, max: 559 }), height: fc.integer({ min: 480, max: 1000 }) }),
  fc.record({ width: fc.integer({ min: 560, max: 2600 }), height: fc.integer({ min: 320, max: 1400 }) }),
);

test.each(TABLE_SIZES)(
  "at any size, a full trick of %i fits among the seats and nothing is cut off",
  async (players) => {
    const property = fc.property(sizes, fc.boolean(), ({ width, height }, isOpen) => {
      const layout = layoutOf({ width, height, players, ratio, isOpen, isAuction: false });
      const parts = [
        { name: "status", boxes: [layout.status] },
        { name: "stock", boxes: [boxOf(layout.stock), boxOf(layout.faceUp)] },
        ...layout.stations.flatMap(({ plate, fan, played }, index) => [
          { name: `seat ${index}`, boxes: [plate, fan] },
          { name: `card ${index}`, boxes: [boxOf(played)] },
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
      expect(layout.stations[0].played.width).toBeGreaterThan(24);
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  },
);

test.each(TABLE_SIZES)("above a replay's controls, the trick of %i can be read at any size", async (players) => {
  const property = fc.property(sizes, ({ width, height }) => {
    const controls = width >= 560 && height < 480 ? 54 : 102;
    const layout = layoutOf({ width, height: height - controls, players, ratio, isOpen: true, isAuction: false });
    expect(layout.stations[0].played.width).toBeGreaterThan(26);
  });
  const smallest = [[{ width: 280, height: 480 }], [{ width: 560, height: 320 }]];
  await fc.assert(property, { seed: 1, numRuns: 1000, examples: smallest });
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
    const layout = layoutOf({ ...size, players, ratio, isOpen: true, isAuction: false });
    const stationOf = (seat) => ({ ...layout.stations[seat], isNear: seat === 0 });
    const { hands } = piecesOf({ you: 0, rules: { players } }, deal, "still", layout, stationOf, ratio);
    const seats = hands.map((hand, seat) => [stationOf(seat).plate, ...hand.map(({ place }) => tiltedBoxOf(place))]);
    const crowded = seats.filter((boxes, seat) => seats.slice(0, seat).some((others) => anyOverlap(boxes, others)));
    expect(crowded).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000, examples: [[{ width: 390, height: 844 }]] });
});
