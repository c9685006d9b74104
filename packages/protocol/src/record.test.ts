import { expect, test } from "vitest";
import { LIMITS, readRecord, recordSchema } from "./index.ts";

const record = {
  format: "briscola/1",
  events: [
    { type: "created", rules: { players: 2 } },
    { type: "seated", seat: 0, name: "Niccolò ad", entropy: "aB" },
    { type: "dealt", dealer: 1, hands: [["Ad", "Kc"]], stock: ["Qb"] },
    { type: "played", seat: 0, card: "Ad" },
  ],
};
const text = JSON.stringify(record);
const indented = JSON.stringify(record, null, 2);
const utf16 = (source) => Buffer.from(source, "utf16le");

test.each([
  ["as UTF-8", Buffer.from(text)],
  ["with a byte-order mark", Buffer.from(`\ufeff${text}`)],
  ["pasted with a byte-order mark", `\ufeff${text}\n`],
  ["as UTF-16", utf16(`\ufeff${text}`)],
  ["as big-endian UTF-16", utf16(`\ufeff${text}`).swap16()],
  ["as UTF-16 with no mark", utf16(text)],
  ["in a chat's code fence", `\`\`\`json\n${text}\n\`\`\`\n`],
  ["as Windows ANSI", Buffer.from(text, "latin1")],
  ["reindented, with CRLF", JSON.stringify(record, null, "\t").replaceAll("\n", "\r\n")],
  ["with no-break spaces", indented.replaceAll(" ", "\u00a0")],
  ["with narrow and ideographic spaces", indented.replaceAll("  ", "\u202f\u3000")],
  ["with every quote curly", indented.replace(/"(.*?)"/g, "“$1”")],
  ["with every quote curly, the Dutch way", indented.replace(/"(.*?)"/g, "„$1”")],
  [
    "with cards in another case and stray spaces",
    text.replaceAll('"Ad"', '" aD"').replace('"Kc"', '"K C "').replace("Qb", "qb"),
  ],
])("a record saved %s reads the same", (_, file) => expect(readRecord(file)).toEqual({ ok: true, value: record }));

test.each([
  ["", "That is not valid JSON: it is empty."],
  [text.slice(0, 50), "it stops at line 1, column 51, so part of it is missing"],
  ['{\n"format": 1,\n}', '"}" is out of place at line 3, column 1'],
  ['\n```json\n{"format": oops}\n```', '"o" is out of place at line 3, column 12'],
  [indented.replace('"events"', "“events”"), "a curly quote (“) at line 3, column 3 should be a straight one"],
  [indented.replace('"events"', '"events”'), "a curly quote (”) at line 3, column 10 should be a straight one"],
  [text.replace('"events"', '"events”'), "a curly quote (”) at line 1, column 31 should be a straight one"],
  [indented.replace("  ", "\u200b"), "an invisible character (U+200B) is out of place at line 2, column 1"],
  [text.replace("Niccolò ", "Niccolò\r\n"), "a line break is out of place at line 1, column 116"],
  ["[]", "body: expected an object, in { }"],
  ["{}", "format: missing"],
  ['{"format": "briscola/1", "events": []}', "events: expected at least 1 item"],
  [text.replace('"dealer":1', '"dealer":"1"'), "event 3: dealer: expected a number"],
  [text.replace('"dealer":1', '"dealer":1.5'), "event 3: dealer: expected a whole number"],
  [text.replace('"dealer":1', '"dealer":6'), "event 3: dealer: expected at most 5"],
  [text.replace('["Qb"]', '"Qb"'), "event 3: stock: expected a list, in [ ]"],
  [text.replace("briscola/1", "briscola/2"), 'format: expected "briscola/1"'],
  [text.replace('"card":"Ad"', '"card":"8d"'), "event 4: card: expected a card"],
  [text.replace('"card":"Ad"', '"card":"Ad","seq":17,"note":1'), "event 17: note: unknown field"],
  [text.replace("played", "thrown"), 'event 4: type: expected "created", "seated", '],
  [`${"[".repeat(100_000)}${"]".repeat(100_000)}`, "nested more than 8 deep"],
  [" ".repeat(LIMITS.recordBytes + 1), "larger than the limit"],
])("bad file %# is refused with its cause", (file, message) =>
  expect(readRecord(file).error.message).toContain(message),
);

test("curly quotes within a name stay as they are", () => {
  expect(readRecord(text.replace("ad", "“Nico”")).value.events[1].name).toBe("Niccolò “Nico”");
});

test.each(["\u2800", "\u0301"])(
  "a game that was played under the name %j, which draws nothing, still reads",
  (name) => {
    expect(readRecord(text.replace("Niccolò ad", name)).value.events[1].name).toBe(name);
  },
);

test.each([
  ["stock", Array(130_000).fill("zz"), "stock: expected at most 40 items"],
  ["hand", Array(130_000).fill(0), "hand: expected at most 40 items"],
  ["seen", Array(41).fill("Ad"), "seen: expected at most 40 items"],
  ["hands", Array(130_000).fill(0), "hands: expected at most 6 items"],
  ["open", [Array(130_000).fill(0)], "open.0: expected at most 40 items"],
])("an endless %s is refused for its length", (field, list, cause) => {
  const events = [{ type: "dealt", dealer: 0, [field]: list }];
  expect(readRecord(JSON.stringify({ ...record, events })).error).toMatchObject({
    reason: "bad-event",
    params: { event: 1, cause },
  });
});

test("too many events are refused before any of them is read", () => {
  const events = Array(LIMITS.recordEvents + 1).fill(0);
  expect(readRecord(JSON.stringify({ ...record, events })).error).toMatchObject({
    reason: "bad-field",
    message: "events: expected at most 10000 items",
  });
  expect(recordSchema.safeParse({ ...record, events }).error.issues).toHaveLength(1);
});
