/** The record's shape, and the one place that reads it from a file. */
import { PACK } from "@briscola/rules";
import * as z from "zod";
import { boundedList } from "./basics.ts";
import { type RecordEvent, recordEventSchema } from "./events.ts";
import { CURLY_QUOTE } from "./json-fault.ts";
import { parse, parseJson } from "./parse.ts";
import { accept, LIMITS, RECORD_FORMAT, type Result, refuse } from "./terms/index.ts";

const recordOf = <T extends z.ZodType>(event: T) =>
  z.strictObject({
    format: z.literal(RECORD_FORMAT),
    imported: z.literal(true).optional().describe("The game was not played on the server that gave this record"),
    events: boundedList(z.array(event).min(1), LIMITS.recordEvents),
  });

export const recordSchema = recordOf(recordEventSchema).meta({ id: "Record" });
export type GameRecord = z.infer<typeof recordSchema>;

const envelope = recordOf(z.unknown());

/** JSON starts with an ASCII character, so a zero byte beside it gives UTF-16 away even with no byte-order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    // What Windows calls ANSI. Only names can differ.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Chats and mail fence a record, and change its spaces. What is left keeps its line and column, for a refusal to name. */
const unwrap = (text: string): string =>
  text
    .replace(/^\ufeff/, "")
    .replace(/^\s*(?:```[a-z]*)?/i, (start) => start.replace(/[^ \r\n]/g, " "))
    .trimEnd()
    .replace(/```$/, "")
    // A name has its spaces evened out anyway.
    .replace(/(?! )\p{Zs}/gu, " ");

/** Where some quotes are straight, a curly one may be part of a name. */
const straighten = (text: string): string => (text.includes('"') ? text : text.replace(CURLY_QUOTE, '"'));

const FREE_TEXT = new Set(["name", "entropy"]);
const CARD_FIELDS = new Set(["card", "rank", "faceUp", "hand", "hands", "stock", "open", "seen"]);

/** Forgives letter case and stray spaces wherever they can't change the meaning. */
function tidy(value: unknown, field = ""): unknown {
  if (typeof value === "string") {
    if (FREE_TEXT.has(field)) return value.trim();
    const bare = value.replace(/\s/g, "").toLowerCase();
    return CARD_FIELDS.has(field) ? bare.charAt(0).toUpperCase() + bare.slice(1) : bare;
  }
  // Events wait their turn, so that no work is spent past the first bad one.
  if (typeof value !== "object" || value === null || field === "events") return value;
  // Nothing else has more parts than the pack has cards, and one too many is enough for it to be refused.
  const most = PACK.length + 1;
  if (Array.isArray(value)) return value.slice(0, most).map((item) => tidy(item, field));
  const keys = Object.keys(value).slice(0, most);
  return Object.fromEntries(keys.map((key) => [key, tidy(Reflect.get(value, key), key)]));
}

const seqOf = (event: unknown): number | undefined =>
  typeof event === "object" && event && "seq" in event && typeof event.seq === "number" ? event.seq : undefined;

/**
 * Reads a record as people save or paste it. This checks its shape; `replayOf` checks its moves.
 * @example readRecord(await readFile("game.json"))
 */
export function readRecord(file: Uint8Array | string): Result<GameRecord> {
  if (file.length > LIMITS.recordBytes) return refuse("too-large", { limit: LIMITS.recordBytes });
  const json = parseJson(straighten(unwrap(typeof file === "string" ? file : decode(file))));
  const record = json.ok ? parse(envelope, tidy(json.value)) : json;
  if (!record.ok) return record;

  const events: RecordEvent[] = [];
  let seq = 0;
  for (const candidate of record.value.events) {
    seq = seqOf(candidate) ?? seq + 1;
    const event = parse(recordEventSchema, tidy(candidate));
    if (!event.ok) {
      const { error } = refuse("bad-event", { event: seq, cause: event.error.message });
      return { ok: false, error: { ...event.error, ...error } };
    }
    events.push(event.value);
  }
  return accept({ ...record.value, events });
}
