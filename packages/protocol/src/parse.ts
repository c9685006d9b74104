/** From untrusted text to a checked value, or to a refusal that names the field. */
import type * as z from "zod";
import { fieldFault, fieldProblem } from "./field-fault.ts";
import { jsonFault, jsonProblem } from "./json-fault.ts";
import { accept, cleanName, LIMITS, type Refused, type Result, refuse } from "./terms/index.ts";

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
    const detail = jsonFault(text);
    return { ok: false, error: { ...refuse("bad-json", { problem: jsonProblem(detail) }).error, detail } };
  }
  return isTooDeep(text) ? refuse("too-deep", { limit: LIMITS.nesting }) : accept(value);
}

/** Names the first thing wrong. */
function badField({ issues: [issue] }: z.ZodError): Refused {
  const path = issue?.path.map(String) ?? [];
  // The name is the sender's own text, and may end up in a terminal.
  if (issue?.code === "unrecognized_keys") path.push(cleanName(issue.keys[0]?.slice(0, 40) ?? ""));
  const field = path.join(".");
  const { error } = refuse("bad-field", {
    field: path.length > 0 ? field : "body",
    problem: issue?.message ?? "invalid",
  });
  return { ok: false, error: { ...error, ...(issue && { detail: { ...fieldFault(issue), field } }) } };
}

/** @example parse(rulesSchema, { players: 9 }) // refused: "players: expected 2, 3, 4, 5 or 6" */
export function parse<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  const parsed = schema.safeParse(value, { error: (issue) => fieldProblem(fieldFault(issue)), reportInput: true });
  return parsed.success ? accept(parsed.data) : badField(parsed.error);
}
