import { once } from "node:events";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { seedsFor } from "../play.ts";
import { ContestantError } from "./contestant.ts";
import { gamesInRound, meanOf, type Round } from "./round.ts";
import type { Report, Setup } from "./thread.ts";

export interface Match extends Setup {
  readonly deals: number;
  readonly seed: number;
}

export interface Standing {
  readonly games: number;
  /** A's, from 0 to 1, with a draw as half. */
  readonly score: number;
  /** The true score is within this much of `score`, with 95% confidence. */
  readonly interval: number;
  /** A's mean lead in card points. In Chiamata, A's mean game points. */
  readonly margin: number;
  /** The mean score of B's seats, which among three or five is not the rest of 1. */
  readonly opponentScore: number;
  /** A's processor time a move. */
  readonly milliseconds: { readonly mean: number; readonly worst: number };
}

/**
 * The games of a round share their cards, so rounds are what is counted. One imagined round of the widest spread
 * keeps a few like results from passing for certainty.
 */
function intervalOf(rounds: readonly Round[]): number {
  const { score } = meanOf(rounds);
  const squares = rounds.reduce((sum, round) => sum + (round.score - score) ** 2, 0.25);
  return 1.96 * Math.sqrt(squares / Math.max(1, rounds.length - 1) / rounds.length);
}

const THREAD = new URL(`./thread${extname(import.meta.url)}`, import.meta.url);

/**
 * Plays A against B on every core. The same seed gives the same scores, however many cores there are.
 * @throws ContestantError
 * @example await runArena({ a: "expert", b: "casual", rules: { players: 4 }, deals: 500, seed: 1 }, console.log)
 */
export async function runArena(match: Match, onProgress: (deals: number, score: number) => void): Promise<Standing> {
  const { deals, seed, ...setup } = match;
  const queue = seedsFor(deals, seed).entries();
  const rounds: Round[] = [];
  const sums = { rounds: 0, score: 0, moves: 0, time: 0, worst: 0 };

  async function work(thread: Worker): Promise<void> {
    const exit = new AbortController();
    thread.once("exit", () => exit.abort());
    for (const [index, seeds] of queue) {
      thread.postMessage(seeds);
      const [report]: Report[] = await once(thread, "message", { signal: exit.signal }).catch((error: unknown) => {
        throw new ContestantError(exit.signal.aborted ? "A bot ended the program." : `A bot crashed: ${error}`);
      });
      if (!report || "complaint" in report) throw new ContestantError(report?.complaint);
      const { times, ...round } = report;
      rounds[index] = round;
      sums.score += round.score;
      sums.moves += times.length;
      sums.time += times.reduce((sum, time) => sum + time, 0);
      sums.worst = Math.max(sums.worst, ...times);
      onProgress(++sums.rounds, sums.score / sums.rounds);
    }
  }

  const count = Math.min(deals, availableParallelism());
  const threads = Array.from({ length: count }, () => new Worker(THREAD, { workerData: setup }));
  await Promise.all(threads.map(work)).finally(() => Promise.all(threads.map((thread) => thread.terminate())));
  const { score, margin, opponentScore } = meanOf(rounds);
  const games = deals * gamesInRound(setup.rules.players);
  const milliseconds = { mean: sums.time / sums.moves, worst: sums.worst };
  return { games, score, interval: intervalOf(rounds), margin, opponentScore, milliseconds };
}
