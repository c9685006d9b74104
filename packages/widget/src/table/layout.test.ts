import { italian } from "@briscola/cards";
import { TABLE_SIZES } from "@briscola/rules";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { layoutOf } from "./layout.ts";

const { ratio } = italian;
const boxOf = ({ x, y, width }) => ({ left: x - width / 2, top: y - width / ratio / 2, width, height: width / ratio });
const overlap = (a, b) =>
  Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left) > 0.01 &&
  Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top) > 0.01;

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
          .filter((other) => other.boxes.some((a) => boxes.some((b) => overlap(a, b))))
          .map((other) => `${name} is on ${other.name}`),
      ]);
      expect(faults).toEqual([]);
      expect(layout.stations[0].played.width).toBeGreaterThan(24);
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  },
);
