/** What is wrong with a field, in plain words instead of zod's. A schema's own message comes before these. */
import type * as z from "zod";
import type { FieldCause } from "./terms/causes.ts";
import { LIMITS } from "./terms/limits.ts";

const KINDS: Record<string, string> = {
  string: "text, in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list, in [ ]",
  tuple: "a list, in [ ]",
  object: "an object, in { }",
};

const UNITS: Record<string, string> = { array: "item", string: "character" };

function amount(count: number, origin: string): string {
  const unit = UNITS[origin];
  return unit ? `${count} ${unit}${count === 1 ? "" : "s"}` : `${count}`;
}

/** The messages that schemas bring themselves. Zod hands back only the text, so that is what a cause is found by. */
export const OWN_PROBLEMS = {
  "not-a-card": "expected a card, a rank (A 2-7 J Q K) then a suit (d c s b), like Ad",
  "not-a-hash": "expected 64 lower-case hex digits",
  "not-entropy": "expected up to 64 letters, digits, - or _",
  "invisible-name": "expected at least one visible character",
  "long-name": `expected at most ${LIMITS.nameCharacters} characters (${LIMITS.nameBytes} bytes)`,
} as const;

const oneOf = (values: readonly unknown[]): FieldCause => ({
  reason: "not-one-of",
  values: values.map((value) => JSON.stringify(value)),
});

export function fieldFault(issue: z.core.$ZodRawIssue | z.core.$ZodIssue): FieldCause {
  if (issue.input === undefined) return { reason: "missing" };
  const reasons = Object.keys(OWN_PROBLEMS) as (keyof typeof OWN_PROBLEMS)[];
  const reason = reasons.find((own) => OWN_PROBLEMS[own] === issue.message);
  if (reason) return reason === "long-name" ? { reason, limit: LIMITS.nameCharacters } : { reason };
  switch (issue.code) {
    case "invalid_type":
      return { reason: "wrong-type", type: issue.expected };
    case "too_big":
      return { reason: "too-big", limit: Number(issue.maximum), of: issue.origin };
    case "too_small":
      return { reason: "too-small", limit: Number(issue.minimum), of: issue.origin };
    case "invalid_value":
      return oneOf(issue.values);
    case "unrecognized_keys":
      return { reason: "unknown-field" };
    default:
      return "options" in issue && Array.isArray(issue.options) ? oneOf(issue.options) : { reason: "not-allowed" };
  }
}

/** Programs read these words, so they stay as released. Players get theirs from the catalogs. */
export function fieldProblem(cause: FieldCause): string {
  switch (cause.reason) {
    case "missing":
      return "missing";
    case "unknown-field":
      return "unknown field";
    case "not-allowed":
      return "not allowed here";
    case "wrong-type":
      return `expected ${KINDS[cause.type] ?? cause.type}`;
    case "too-big":
      return `expected at most ${amount(cause.limit, cause.of)}`;
    case "too-small":
      return `expected at least ${amount(cause.limit, cause.of)}`;
    case "not-one-of":
      return `expected ${[cause.values.slice(0, -1).join(", "), cause.values.at(-1)].filter(Boolean).join(" or ")}`;
    default:
      return OWN_PROBLEMS[cause.reason];
  }
}
