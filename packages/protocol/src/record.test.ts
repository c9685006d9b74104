import { expect, test } from "vitest";
import { LIMITS, readRecord } from "./index.ts";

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
  [
    "with cards in another case and stray spaces",
    text.replaceAll('"Ad"', '" aD"').replace('"Kc"', '"K C "').replace("Qb", "qb"),
  ],
])("a record saved %s reads the same", (_, file) => expect(readRecord(file)).toEqual({ ok: true, value: record }));

test.each([
  ["", "That is not valid JSON: it is empty."],
  [text.slice(0, 50), "at position 50"],
  ['{\n"format": 1,\n}', "line 3 column 1"],
  ["[]", "body: expected object, received array"],
  [text.replace("briscola/1", "briscola/2"), 'format: expected "briscola/1"'],
  [text.replace('"card":"Ad"', '"card":"8d"'), "event 4: card: expected a card"],
  [text.replace('"card":"Ad"', '"card":"Ad","seq":17,"note":1'), "event 17: note: unknown field"],
  [text.replace("played", "thrown"), "event 4: type: expected 'created' | "],
  [`${"[".repeat(100_000)}${"]".repeat(100_000)}`, "nested more than 8 deep"],
  [" ".repeat(LIMITS.recordBytes + 1), "larger than the limit"],
])("bad file %# is refused with its cause", (file, message) =>
  expect(readRecord(file).error.message).toContain(message),
);
