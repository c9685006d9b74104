import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "./index.ts";

const placeOf = (text) => /line (\d+), column (\d+)/.exec(parseJson(text).error.message).slice(1).map(Number);

test("a stray character is found wherever it stands in any JSON", async () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 3 }), fc.nat(), (value, choice) => {
    const lines = JSON.stringify(value, null, 1).split("\n");
    const line = choice % lines.length;
    const column = lines[line].length + 1;
    lines[line] += "§";
    expect(placeOf(lines.join("\n"))).toEqual([line + 1, column]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ["[1 2]", 4],
  ["[1,]", 4],
  ["[1}", 3],
  ['{"a" 1}', 6],
  ['{"a":}', 6],
  ["{1:2}", 2],
  ['{"a":1,2}', 8],
  ["{}{}", 3],
  ["1,", 2],
  ["01", 2],
  ['"\\x"', 2],
])("the fault in %s is at column %i", (text, column) => expect(placeOf(text)).toEqual([1, column]));

test.each(["[".repeat(1e6), `"${"\\n".repeat(1e6)}`, '{"a":tru'])("unfinished text %# is said to stop short", (text) =>
  expect(parseJson(text).error.message).toContain("part of it is missing"),
);

test("a refusal repeats no control character", () => {
  expect(parseJson("\u001b[31m").error.params.problem).toBe(
    "an invisible character (U+001B) is out of place at line 1, column 1",
  );
});

test("JSON may be nested 8 deep, and brackets in its strings don't count", () => {
  const nested = (depth) => `${"[".repeat(depth)}${JSON.stringify(['\\"[{', "\\", "]"])}${"]".repeat(depth)}`;
  expect(parseJson(nested(7)).ok).toBe(true);
  expect(parseJson(nested(8)).error.reason).toBe("too-deep");
});
