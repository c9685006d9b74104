/** Where a text stops being JSON. Engines word this in their own ways, and Safari names no place. */
import type { JsonCause } from "./terms/causes.ts";

const SPACE = /[ \t\r\n]*/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids these within quotes
const OPEN_STRING = /"[^"\\\x00-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\x00-\x1f]*)*/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
/** The beginning of a literal or an escape, and then nothing. */
const CUT_SHORT = /^(?:t|tr|tru|f|fa|fal|fals|n|nu|nul|[-.]|\\|\\u[\da-f]{0,3})?$/;

export const CURLY_QUOTE = /[“”„‟]/g;

/** The offset of the first character that can't stand where it does, and of the token before it. */
function scan(text: string): { at: number; before: number } {
  const closers: string[] = [];
  let due: "value" | "key" | ":" | "," = "value";
  let isEmpty = false;
  let at = 0;
  let before = 0;
  function skip(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    const isFound = pattern.test(text);
    if (isFound) at = pattern.lastIndex;
    return isFound;
  }

  while (skip(SPACE) && at < text.length) {
    const start = at;
    const sign = text[at];
    const opens: boolean = due === "value" && (sign === "[" || sign === "{");
    if (opens) {
      closers.push(sign === "[" ? "]" : "}");
      due = sign === "[" ? "value" : "key";
    } else if (sign === closers.at(-1) && (due === "," || isEmpty)) {
      closers.pop();
      due = ",";
    } else if (sign === due && closers.length > 0) {
      due = sign === "," && closers.at(-1) === "}" ? "key" : "value";
    } else if ((due === "value" || due === "key") && skip(OPEN_STRING)) {
      if (text[at] !== '"') return { at, before: start };
      due = due === "key" ? ":" : ",";
    } else if (due === "value" && skip(LITERAL)) {
      due = ",";
      at--;
    } else break;
    at++;
    before = start;
    isEmpty = opens;
  }
  return { at, before };
}

function placeOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** The character is the sender's own and may end up in a terminal, so only one that can be seen is repeated. */
function strayAt(text: string, offset: number): JsonCause {
  const place = placeOf(text, offset);
  const code = text.codePointAt(offset) ?? 0;
  const character = String.fromCodePoint(code);
  if (/[\r\n]/.test(character)) return { reason: "stray-line-break", ...place };
  if (character === '"') return { reason: "stray-quote", ...place };
  if (!/[\p{C}\p{M}\p{Z}\p{Default_Ignorable_Code_Point}]/u.test(character))
    return { reason: "stray-character", character, ...place };
  return { reason: "stray-invisible", codePoint: `U+${code.toString(16).toUpperCase().padStart(4, "0")}`, ...place };
}

/** @example jsonFault("[1,]") // { reason: "stray-character", character: "]", line: 1, column: 4 } */
export function jsonFault(text: string): JsonCause {
  if (!text.trim()) return { reason: "empty" };
  const { at, before } = scan(text);
  if (CUT_SHORT.test(text.slice(at))) return { reason: "cut-short", ...placeOf(text, text.length) };
  // A curly quote that was meant to close a string does its harm only further on.
  const curly = before + text.slice(before, at + 1).search(CURLY_QUOTE);
  if (curly >= before) return { reason: "curly-quote", character: text.charAt(curly), ...placeOf(text, curly) };
  return strayAt(text, at);
}

/** Programs read these words, so they stay as released. Players get theirs from the catalogs. */
export function jsonProblem(cause: JsonCause): string {
  if (cause.reason === "empty") return "it is empty";
  const place = `line ${cause.line}, column ${cause.column}`;
  switch (cause.reason) {
    case "cut-short":
      return `it stops at ${place}, so part of it is missing`;
    case "curly-quote":
      return `a curly quote (${cause.character}) at ${place} should be a straight one`;
    case "stray-line-break":
      return `a line break is out of place at ${place}`;
    case "stray-quote":
      return `a quote is out of place at ${place}`;
    case "stray-character":
      return `"${cause.character}" is out of place at ${place}`;
    case "stray-invisible":
      return `an invisible character (${cause.codePoint}) is out of place at ${place}`;
  }
}
