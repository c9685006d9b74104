/** The entry of an arena's worker thread: it plays each round that it is sent, and reports it. */
import { parentPort, workerData } from "node:worker_threads";
import type { Rules } from "@briscola/protocol";
import type { AsyncPolicy, Seeds } from "../play.ts";
import { ContestantError, loadContestant } from "./contestant.ts";
import { playRound, type Round } from "./round.ts";

export interface Setup {
  readonly a: string;
  readonly b: string;
  readonly rules: Rules;
  /** A shared count that rises whenever a bot is asked for something: to an odd number for A, and an even one for B. */
  readonly heartbeat: Int32Array;
}

/** A round, with the processor time in milliseconds of each of A's moves. */
export type Played = Round & { readonly times: readonly number[] };
export type Report = Played | { readonly complaint: string };

const setup: Setup = workerData;
let contestants: [AsyncPolicy, AsyncPolicy] | undefined;

function processorTime(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

function beat(bot: "a" | "b"): void {
  const even = (Atomics.load(setup.heartbeat, 0) % 2 ** 30) & ~1;
  Atomics.store(setup.heartbeat, 0, even + (bot === "a" ? 3 : 2));
}

async function load(bot: "a" | "b"): Promise<AsyncPolicy> {
  beat(bot);
  const policy = await loadContestant(setup[bot]);
  return (view, random) => {
    beat(bot);
    return policy(view, random);
  };
}

async function play(seeds: Seeds): Promise<Report> {
  try {
    contestants ??= [await load("a"), await load("b")];
    const [a, b] = contestants;
    const times: number[] = [];
    const timed: AsyncPolicy = async (view, random) => {
      const start = processorTime();
      const move = await a(view, random);
      times.push(processorTime() - start);
      return move;
    };
    return { ...(await playRound(setup.rules, seeds, timed, b)), times };
  } catch (error) {
    if (error instanceof ContestantError) return { complaint: error.message };
    throw error;
  }
}

parentPort?.on("message", async (seeds: Seeds) => parentPort?.postMessage(await play(seeds)));
