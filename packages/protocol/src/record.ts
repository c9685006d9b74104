/** The record's shape, and the one place that reads it from a file. */
import * as z from "zod";
import { type RecordEvent, recordEventSchema } from "./events.ts";
import { parse, parseJson } from "./parse.ts";
import { accept, LIMITS, RECORD_FORMAT, type Result, refuse } from "./terms/index.ts";

const recordOf = <T extends z.ZodType>(event: T) =>
  z.strictObject({
    format: z.literal(RECORD_FORMAT),
    imported: z.literal(true).optional().describe("The game was not played on the server that gave this record"),
    events: z.array(event).min(1).max(LIMITS.recordEvents).readonly(),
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

/** A record copied from a chat comes in a code fence. */
const unfence = (text: string): string => text.replace(/^```[a-z]*/i, "").replace(/```$/, "");

const FREE_TEXT = new Set(["name", "entropy"]);
const CARD_FIELDS = new Set(["card", "rank", "faceUp", "hand", "hands", "stock", "open", "seen"]);

/** Forgives letter case and stray spaces wherever they can't change the meaning. */
function tidy(value: unknown, field = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => tidy(item, field));
  if (typeof value === "object" && value !== null) {
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, tidy(inner, key)]));
  }
  if (typeof value !== "string") return value;
  if (FREE_TEXT.has(field)) return value.trim();
  const bare = value.replace(/\s/g, "").toLowerCase();
  return CARD_FIELDS.has(field) ? bare.charAt(0).toUpperCase() + bare.slice(1) : bare;
}

const seqOf = (event: unknown): number | undefined =>
  typeof event === "object" && event && "seq" in event && typeof event.seq === "number" ? event.seq : undefined;

/**
 * Reads a record as people save or paste it. This checks its shape; `replayOf` checks its moves.
 * @example readRecord(await readFile("game.json"))
 */
export function readRecord(file: Uint8Array | string): Result<GameRecord> {
  if (file.length > LIMITS.recordBytes) return refuse("too-large", { limit: LIMITS.recordBytes });
  const json = parseJson(unfence((typeof file === "string" ? file : decode(file)).trim()));
  const record = json.ok ? parse(envelope, tidy(json.value)) : json;
  if (!record.ok) return record;

  const events: RecordEvent[] = [];
  let seq = 0;
  for (const candidate of record.value.events) {
    seq = seqOf(candidate) ?? seq + 1;
    const event = parse(recordEventSchema, candidate);
    if (!event.ok) return refuse("bad-event", { event: seq, cause: event.error.message });
    events.push(event.value);
  }
  return accept({ ...record.value, events });
}
