/** `briscola verify`: replays a record and recomputes its shuffles. */
import { createReadStream } from "node:fs";
import { parseArgs } from "node:util";
import { RefusedError, readGameLink } from "@briscola/client";
import { replayOf, type Verified, verifyRecord, viewFor } from "@briscola/game";
import { LIMITS, readRecord } from "@briscola/protocol";
import { describeResult } from "./result.ts";
import { Failure, UsageError } from "./usage.ts";

const UNVERIFIED = {
  "no-finished-deal": "no deal is finished yet",
  "no-secret": "the record lacks the secret of a deal",
  "no-commitment": "the record lacks the commitment",
};

async function download(url: string): Promise<AsyncIterable<Uint8Array>> {
  const link = readGameLink(url);
  const response = await fetch(link ? `${link.server}/api/games/${link.id}/replay` : url, {
    signal: AbortSignal.timeout(30_000),
  });
  if (response.ok && response.body) return response.body as unknown as AsyncIterable<Uint8Array>;
  const answer = await response.json().catch(() => null);
  throw new Error(answer?.error?.message ?? `the server said ${response.status}`);
}

/** Stops just past the limit, which is enough for `readRecord` to refuse it. */
async function read(source: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of /^https?:\/\//i.test(source) ? await download(source) : createReadStream(source)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.recordBytes) break;
    }
  } catch (error) {
    const { message, cause } = error as Error;
    throw new Failure(`can't read ${source}: ${cause instanceof Error ? cause.message : message}`);
  }
  return Buffer.concat(chunks);
}

function describeFairness({ fairness }: Verified): string {
  if (fairness.verdict === "unverified") return `Shuffle unverified: ${UNVERIFIED[fairness.cause]}.`;
  const deals = fairness.deals === 1 ? "the deal follows" : `all ${fairness.deals} deals follow`;
  return `Shuffle fair: ${deals} from the record's commitment and the players' entropy. That doesn't show whether moves or names were edited.`;
}

export async function verifyCommand(args: string[]): Promise<void> {
  const [source, ...rest] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!source || rest.length > 0) throw new UsageError("verify takes one file or link");
  const record = readRecord(await read(source));
  if (!record.ok) throw new RefusedError(record.error);
  const verified = verifyRecord(record.value);
  if (!verified.ok) throw new RefusedError(verified.error);

  const { record: checked } = verified.value;
  const last = replayOf(checked).at(-1);
  const isCutShort = checked.events.length < record.value.events.length;
  const lines = [
    ...(last && (last.state.deal || !isCutShort) ? describeResult(viewFor(last.state, null)) : []),
    isCutShort ? "A deal is still running. Every move before it is legal." : "Every move is legal.",
    describeFairness(verified.value),
    ...(checked.imported ? ["This game was imported: the server that gave the record did not deal it."] : []),
  ];
  console.log(lines.join("\n"));
}
