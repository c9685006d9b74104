/** From untrusted text to a checked value, or to a refusal that names the field. */
import type * as z from "zod";
import { fieldFault } from "./field-fault.ts";
import { jsonFault } from "./json-fault.ts";
import { accept, cleanName, LIMITS, type Result, refuse } from "./terms/index.ts";

/** Goes by the text, since listing the values of an object with 200,000 fields takes longer than parsing it. */
function isTooDeep(json: string): boolean {
  let depth = 0;
  let isQuoted = false;
  for (let at = 0; at < json.length && depth <= LIMITS.nesting; at++) {
    const sign = json[at];
    if (sign === "\\") at++;
    else if (sign === '"') isQuoted = !isQuoted;
    else if (!isQuoted && (sign === "[" || sign === "{")) depth++;
    else if (!isQuoted && (sign === "]" || sign === "}")) depth--;
  }
  return depth > LIMITS.nesting;
}

export function parseJson(text: string): Result<unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return refuse("bad-json", { problem: jsonFault(text) });
  }
  return isTooDeep(text) ? refuse("too-deep", { limit: LIMITS.nesting }) : accept(value);
}

/** The first thing wrong, as a dotted path and a phrase. */
function firstProblem({ issues: [issue] }: z.ZodError): { field: string; problem: string } {
  const path = issue?.path.map(String) ?? [];
  // The name is the sender's own text, and may end up in a terminal.
  if (issue?.code === "unrecognized_keys") path.push(cleanName(issue.keys[0]?.slice(0, 40) ?? ""));
  return { field: path.length > 0 ? path.join(".") : "body", problem: issue?.message ?? "invalid" };
}

/** @example parse(rulesSchema, { players: 9 }) // refused: "players: expected 2, 3, 4, 5 or 6" */
export function parse<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  const parsed = schema.safeParse(value, { error: fieldFault });
  return parsed.success ? accept(parsed.data) : refuse("bad-field", firstProblem(parsed.error));
}
