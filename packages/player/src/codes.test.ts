import { expect, test } from "vitest";
import { newRecoveryCode, readCode, spell } from "./codes.ts";

test.each([
  "K7M0-Q1X4",
  "k7m0q1x4",
  " K7MO QlX4.\r\n",
  "K7M0–QIX4",
  "Ｋ７Ｍ０\u00a0Ｑ１Ｘ４",
  "\ufeffK7M0\u200b-Q1X4",
  "(https://example.com/pair#K7M0-Q1X4)",
])("%j is read as it was meant", (typed) => expect(readCode(typed)).toEqual({ kind: "pairing", secret: "k7m0q1x4" }));

test.each(["", "K7M0-Q1X", "K7M0-Q1X44", "K7M0-Q1Xé"])("%j is no code", (typed) => expect(readCode(typed)).toBeNull());

test("a recovery code is read back across a line break", () => {
  const code = newRecoveryCode("k7m2q9x4tb6w");
  expect(readCode(spell(code).replace("-", "-\n"))).toEqual(code);
});
