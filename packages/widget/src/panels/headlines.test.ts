import { panelsIn } from "@briscola/words/all/panels";
import { expect, test } from "vitest";
import { dealHeadline, headline } from "./headlines.ts";

const { en } = panelsIn;
const after = (scores, more) => ({ rules: { wins: 2 }, you: 0, last: { number: 2, trick: {}, scores }, ...more });

test.each([
  [[1, 0], 0, "You win deal 2"],
  [[1, 0], 1, "You lose deal 2"],
  [[1, 0], null, "End of deal 2"],
  [[0, 0], 0, "Deal 2 is a draw"],
  [[0, 0], null, "Deal 2 is a draw"],
])("between two deals, the scores %j tell seat %s: %s", (scores, you, text) => {
  expect(headline(after(scores, { you }), en, "")).toBe(text);
});

test("a match that is lost on a deal that is won says both", () => {
  const view = after([2, 1, -1, -1, -1], { rules: { deals: 2 }, result: { winners: [1] } });
  expect([headline(view, en, "Bea"), dealHeadline(view, en)]).toEqual(["You lose the match", "You win deal 2"]);
});
