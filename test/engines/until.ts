import { setTimeout as sleep } from "node:timers/promises";

/** Asks until there is an answer. A failure counts as none, since a page may be in mid-load. The limit catches a hang. */
export async function until(what, ask) {
  let cause;
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
