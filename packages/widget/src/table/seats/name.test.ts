import { expect, test } from "vitest";
import { partsOf } from "./name.tsx";

test.each([
  ["Ada", ["Bea"], ["Ada"]],
  ["Nonna", ["Nonno", "Nino"], ["Nonn", "a", ""]],
  ["Marco Rossi", ["Mario Rossi"], ["Mar", "c", "o Rossi"]],
  ["Marco", ["Marco 2"], ["Marco"]],
  ["Marco 2", ["marco"], ["Marco", " 2", ""]],
  ["Rene\u0301e", ["Renee"], ["Ren", "e\u0301", "e"]],
])("%s among %j is cut round the letter that sets it apart", (name, others, parts) => {
  expect(partsOf(name, [name, ...others])).toEqual(parts);
});
