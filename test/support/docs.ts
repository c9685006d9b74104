import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.ts";

/** The code block of a docs page that holds this text, such as the comment with its file name. */
export function example(page, text) {
  const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```\w*\n(.*?)^```/gms)];
  const [, code] = blocks.find(([, code]) => code.includes(text)) ?? [];
  if (!code) throw new Error(`${page} has no example with ${text}`);
  return code;
}
