import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { PACK, SUITS } from "@briscola/rules";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { french } from "./french/deck.ts";
import { italian } from "./index.ts";
import { longSword, PIPS } from "./italian/pips.ts";
import { occurrences, pixelsOf } from "./testing.ts";

const NUMERALS = SUITS.flatMap((suit) => ([2, 3, 4, 5, 6, 7] as const).map((count) => ({ suit, count })));

describe.each(Object.entries({ italian, french }))("the %s deck", (_, deck) => {
  const cards = [...PACK.map(deck.face), deck.back];
  const icons = SUITS.map(deck.suit);
  const looks = (documents: string[], width: number) =>
    new Set(documents.map((document) => pixelsOf(document, width).toString("base64"))).size;

  test("has 40 faces and a back that all differ at 48 px", () => {
    expect(looks(cards, 48)).toBe(41);
  });

  test("has four suit icons that all differ at 16 px", () => {
    expect(looks(icons, 16)).toBe(4);
  });

  test("gives every card the shape that it declares", () => {
    for (const card of cards) {
      const [, width, height] = card.match(/viewBox="0 0 (\d+) (\d+)"/) ?? [];
      expect(Number(width) / Number(height)).toBe(deck.ratio);
    }
  });

  test("draws standalone documents that scale and need no font", () => {
    for (const document of [...cards, ...icons]) {
      expect(document).toMatch(/^<svg xmlns="http:\/\/www\.w3\.org\/2000\/svg" viewBox="[-\d ]+">/);
      expect(document).not.toMatch(/<text|undefined|NaN/);
      for (const [, id] of document.matchAll(/(?:href=.|url\()#(\w+)/g))
        expect(document).toMatch(RegExp(`id=.${id}\\b`));
    }
  });
});

test.each(NUMERALS)("the Italian $count of $suit shows as many signs", ({ suit, count }) => {
  const sign = suit === "s" && count <= 3 ? longSword : PIPS[suit];
  expect(occurrences(sign, italian.face(`${count}${suit}`))).toBe(count);
});

test.each(NUMERALS)("the French $count of $suit shows as many large pips", ({ suit, count }) => {
  expect(occurrences("height='70'", french.face(`${count}${suit}`))).toBe(count);
});

test("the French ace of spades is one plain pip and two indices", () => {
  const drawn = french.face("As").split("</defs>")[1] ?? "";
  expect(occurrences("<use", drawn)).toBe(1 + 2 * 2);
  expect(drawn).not.toContain("<path");
});

test("the main entry, minified and gzipped, is at most 11 kB", async () => {
  const entryPoints = [fileURLToPath(new URL("index.ts", import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, format: "esm", write: false });
  const code = outputFiles.map(({ text }) => text).join("");
  expect(code).toContain("as italian");
  expect(gzipSync(code).length).toBeLessThanOrEqual(11_000);
});
