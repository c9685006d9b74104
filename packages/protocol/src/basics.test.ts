import { afterEach, expect, test, vi } from "vitest";
import { name } from "./basics.ts";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["Hangul fillers", "\u115f\u1160\u3164\uffa0"],
  ["the braille blank", "\u2800 \u2800"],
  ["accents on nothing", "\u0301\u20dd"],
  ["tags and variation selectors", "\u{e0041}\u{e007f}\ufe0f"],
  ["annotation marks", "\ufff9\ufffb"],
  ["the place of a lost picture", "\ufffc"],
  ["a null notehead", "\u{1d159}"],
  ["hieroglyphic blanks", "\u{13441}\u{13442}"],
  ["private characters and non-characters", "\ue000\uffff"],
  ["a mixture of them", "\u200d\u2800\u0301\u3164"],
])("a name of %s draws nothing, and is refused", (_, text) => expect(name.safeParse(text).success).toBe(false));

test.each(["e\u0301", "⠁⠀⠃", "한", "नोना", "❤️", "🏴\u{e0067}\u{e0062}\u{e007f}", ".", "7"])("%s is a name", (text) =>
  expect(name.parse(text)).toBe(text),
);

test("a browser that can't count characters still reads a long name", async () => {
  vi.stubGlobal("Intl", {});
  vi.resetModules();
  const basics = await import("./basics.ts");
  expect(basics.name.safeParse("🇮🇹".repeat(8)).success).toBe(true);
  expect(basics.name.safeParse("🇮🇹".repeat(30)).success).toBe(false);
});
