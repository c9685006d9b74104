import { expect, test } from "vitest";
import { commandSchema, parse } from "./index.ts";

const sitAs = (name) => parse(commandSchema, { type: "sit", name });

test.each(["Ada", "李小龍", "نونا", "👨‍👩‍👧‍👦🇮🇹", "<b>&\"'", "é".repeat(24)])(
  "the name %s is kept as it is",
  (name) => {
    expect(sitAs(name).value.name).toBe(name);
  },
);

test.each([
  ["\u001b[31mAda\u0007", "[31mAda"],
  ["\u202eAda\u2066\u200f", "Ada"],
  ["  Zia \u00a0 Rosa\r\n", "Zia Rosa"],
  ["Zia\tRosa\nMaria", "Zia Rosa Maria"],
  ["Ada\ud83d\u009b", "Ada"],
])("%j is cleaned to %j", (name, cleaned) => expect(sitAs(name).value.name).toBe(cleaned));

test.each(["", " \u202e", "\u200b\u3164", "a".repeat(25), `a${"\u0301".repeat(100)}`, 7])("%j is no name", (name) => {
  expect(sitAs(name).error).toMatchObject({ code: "invalid", params: { field: "name" } });
});

test.each([
  [{ type: "dance" }, "type"],
  [{ type: "play" }, "card"],
  [{ type: "play", card: "Ad", seat: 1 }, "seat"],
  [{ type: "play", card: "Ad", id: "x".repeat(65) }, "id"],
  [{ type: "bid", points: 60 }, "points"],
  [{ type: "sit", name: "Ada", entropy: "a,b" }, "entropy"],
  [{ type: "configure", rules: { players: 7 } }, "rules.players"],
  [{ type: "say", phrase: "free text" }, "phrase"],
  [null, "body"],
])("%j is refused for its %s", (command, field) =>
  expect(parse(commandSchema, command).error.params.field).toBe(field),
);
