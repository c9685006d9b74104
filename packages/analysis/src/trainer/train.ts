import { seededRandom } from "@briscola/bots";
import type { Weights } from "@briscola/bots/training";
import { seedsFor } from "../play.ts";
import { loadKernels } from "./kernels.ts";
import { Learner } from "./learner.ts";
import { learnFromDeal, newTurns } from "./self-play.ts";

const DEALS_A_STEP = 128;
/** The learning rate falls from here to nothing in a straight line. */
const PEAK_RATE = 0.003;
const WEIGHT_DECAY = 0.02;

export interface Plan {
  readonly deals: number;
  readonly seed: number;
}

/** A training run between two steps. */
export interface Checkpoint extends Plan {
  readonly done: number;
  readonly memory: Float32Array;
}

/**
 * Trains a network from nothing, or on from a checkpoint. The same plan gives the same weights either way.
 * @param onStep given the latest mean squared error, and a checkpoint whose memory the next step will change
 */
export async function train(
  start: Plan | Checkpoint,
  onStep: (checkpoint: Checkpoint, error: number) => void,
): Promise<Weights> {
  const { deals, seed } = start;
  const learner = new Learner(await loadKernels(), seededRandom(seed));
  const turns = newTurns(learner);
  if ("memory" in start) learner.memory.set(start.memory);

  // Each step has a seed of its own, so a checkpoint needs no generator's state.
  for (const [step, seeds] of seedsFor(Math.ceil(deals / DEALS_A_STEP), seed).entries()) {
    const done = step * DEALS_A_STEP;
    if ("done" in start && done < start.done) continue;
    const random = seededRandom(seeds.bots);
    let error = 0;
    for (let deal = 0; deal < DEALS_A_STEP; deal++) error += learnFromDeal(learner, turns, random) / DEALS_A_STEP;
    learner.step(step + 1, PEAK_RATE * (1 - done / deals), WEIGHT_DECAY);
    onStep({ deals, seed, done: done + DEALS_A_STEP, memory: learner.memory }, error);
  }
  return learner.weights();
}
