/** What is wrong with a field, in plain words instead of zod's. A schema's own message comes before these. */
import type * as z from "zod";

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

function amount(count: number | bigint, origin: string): string {
  const unit = UNITS[origin];
  return unit ? `${count} ${unit}${count === 1 ? "" : "s"}` : `${count}`;
}

function choice(values: readonly unknown[]): string {
  const words = values.map((value) => JSON.stringify(value));
  return [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" or ");
}

export function fieldFault(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "missing";
  switch (issue.code) {
    case "invalid_type":
      return `expected ${KINDS[issue.expected] ?? issue.expected}`;
    case "too_big":
      return `expected at most ${amount(issue.maximum, issue.origin)}`;
    case "too_small":
      return `expected at least ${amount(issue.minimum, issue.origin)}`;
    case "invalid_value":
      return `expected ${choice(issue.values)}`;
    case "unrecognized_keys":
      return "unknown field";
    default:
      return Array.isArray(issue.options) ? `expected ${choice(issue.options)}` : "not allowed here";
  }
}
