/** The entry of an arena's worker thread: it plays each round that it is sent, and reports it. */
import { parentPort, workerData } from "node:worker_threads";
import type { Rules } from "@briscola/protocol";
import type { Player, Seeds } from "../play.ts";
import { ContestantError, loadContestant } from "./contestant.ts";
import { playRound, type Round } from "./round.ts";

export interface Setup {
  readonly a: string;
  readonly b: string;
  readonly rules: Rules;
}

/** A round, with the processor time in milliseconds of each of A's moves. */
export type Played = Round & { readonly times: readonly number[] };
export type Report = Played | { readonly complaint: string };

const setup: Setup = workerData;
let contestants: Promise<[Player, Player]> | undefined;

function processorTime(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

async function play(seeds: Seeds): Promise<Report> {
  try {
    contestants ??= Promise.all([loadContestant(setup.a), loadContestant(setup.b)]);
    const [a, b] = await contestants;
    const times: number[] = [];
    const timed: Player = async (view, random) => {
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
