import "../../../rules/src/variants/testing.ts";
import { loadWords } from "@briscola/words/loading";
import { expect, test } from "vitest";
import { describeSides } from "./describe.ts";

await loadWords("en");

test.each([
  [{ players: 2 }, "One against one"],
  [{ players: 3 }, "Each for themselves"],
  [{ players: 4 }, "Two teams of two"],
  [{ players: 5 }, "Chiamata: a secret partner"],
  [{ players: 6 }, "Two teams of three"],
  [{ players: 4, variant: "sevens" }, "sevens · Two teams of two"],
  [{ players: 5, variant: "sevens" }, "sevens · Each for themselves"],
])("%j is described by its variant, as %s", (rules, text) => {
  expect(describeSides(rules, "en")).toBe(text);
});
