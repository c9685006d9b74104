import { expect, test } from "vitest";
import { merged, outcomeOf } from "./entry.ts";

const game = (id, status, at) => ({ id, status, at });

test("running games come first, and of those the one that was last begun or played here", () => {
  const told = [game("new", "playing", 5), game("old", "playing", 1), game("ended", "finished", 3)];
  const remembered = [game("ended", "playing", 9), game("old", "playing", 8), game("hosted", "finished", 7)];
  expect(merged(told, remembered).map(({ id }) => id)).toEqual(["old", "new", "hosted", "ended"]);
});

test.each([
  [{ seat: 0, result: { winners: [0] } }, "won"],
  [{ seat: 1, result: { winners: [0] } }, "lost"],
  [{ seat: 0, result: { winners: [] } }, "drawn"],
  [{ seat: null, result: { winners: [0] } }, "ended"],
  [{ seat: 0, result: { winners: [], ending: "abandoned" } }, "ended"],
  [{ seat: 0, result: { winners: [0, 2] }, outcome: "lost" }, "lost"],
])("%j is %s", (entry, outcome) => expect(outcomeOf(entry)).toBe(outcome));
