import type { Level } from "@briscola/protocol";
import { beginner } from "./beginner.ts";
import { casual } from "./casual.ts";
import type { Policy } from "./policy.ts";

/**
 * The bot of a level. `expert` and its weights are fetched only when asked for.
 * @example const move = (await loadBot("expert"))(view, Math.random);
 */
export async function loadBot(level: Level): Promise<Policy> {
  return level === "expert" ? (await import("./expert.ts")).expert : { beginner, casual }[level];
}
