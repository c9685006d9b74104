/** From untrusted text to a checked value, or to a refusal that names the field. */
import type * as z from "zod";
import { accept, cleanName, LIMITS, type Result, refuse } from "./terms/index.ts";

function isTooDeep(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

export function parseJson(text: string): Result<unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The engine's message may quote the sender's own text, and may end up in a terminal.
    const problem = cleanName((error as Error).message.replace(/ is not valid JSON$/, "")).slice(0, 120);
    return refuse("bad-json", { problem: text.trim() ? problem : "it is empty" });
  }
  return isTooDeep(value, LIMITS.nesting) ? refuse("too-deep", { limit: LIMITS.nesting }) : accept(value);
}

/** The first thing wrong, as a dotted path and a phrase. */
function firstProblem({ issues: [issue] }: z.ZodError): { field: string; problem: string } {
  const path = issue?.path.map(String) ?? [];
  if (issue?.code !== "unrecognized_keys") {
    const problem = issue?.message.replace(/^Invalid (input|option|discriminator value)[:.] expected/i, "expected");
    return { field: path.join(".") || "body", problem: problem ?? "invalid" };
  }
  // The name is the sender's own text, and may end up in a terminal.
  return { field: [...path, cleanName(issue.keys[0]?.slice(0, 40) ?? "")].join("."), problem: "unknown field" };
}

/** @example parse(rulesSchema, { players: 9 }) // refused: "players: expected 2, 3, 4, 5 or 6" */
export function parse<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  const parsed = schema.safeParse(value);
  return parsed.success ? accept(parsed.data) : refuse("bad-field", firstProblem(parsed.error));
}
