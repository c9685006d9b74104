import { expect, test } from "vitest";
import { svg } from "../svg.ts";
import { pixelsOf } from "../testing.ts";
import { pictures } from "./index.ts";
import { png } from "./render.ts";

const published = pictures();

test.each([
  ["previews/home.png", 1200, 630],
  ["previews/invite.png", 1200, 630],
  ["previews/replay.png", 1200, 630],
  ["icons/icon-192.png", 192, 192],
  ["icons/icon-512.png", 512, 512],
  ["icons/maskable-512.png", 512, 512],
  ["icons/apple-touch-icon.png", 180, 180],
])("%s is a PNG of %i by %i under 300 kB", (path, width, height) => {
  const file = Buffer.from(published[path] ?? "");
  expect(file.toString("latin1", 1, 4)).toBe("PNG");
  expect([file.readUInt32BE(16), file.readUInt32BE(20)]).toEqual([width, height]);
  expect(file.length).toBeLessThan(300_000);
});

test("the favicon is an SVG with a solid middle", () => {
  const alphaAtCentre = pixelsOf(String(published["icons/favicon.svg"]), 16)[4 * (8 * 16 + 8) + 3];
  expect(alphaAtCentre).toBe(255);
});

test("text is drawn without the system's fonts", () => {
  const drawn = (text: string) => png(svg("0 0 60 20", `<text y="15">${text}</text>`), 60);
  expect(drawn("Briscola")).not.toEqual(drawn(""));
});
