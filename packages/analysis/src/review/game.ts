import { seededRandom } from "@briscola/bots";
import { isMoveEvent, type LogEvent, replayOf } from "@briscola/game";
import type { GameRecord } from "@briscola/protocol";
import type { Deal, Seat } from "@briscola/rules";
import { reviewCard, rounded } from "./card.ts";
import { chancesOf, EFFORT, sidesOf } from "./sides.ts";
import type { CardReview, Chances, DealReview, Review, Verdict } from "./types.ts";

/** An event, and the deal after it. */
interface Step {
  readonly event: LogEvent;
  readonly deal: Deal;
}

/** By number, the steps of each deal that the record shows in full, from when trumps are known. */
function stepsOf(record: GameRecord): Map<number, Step[]> {
  const deals = new Map<number, Step[]>();
  for (const { event, state, isRunning } of replayOf(record)) {
    const { deal, shuffles } = state;
    if (isRunning || !deal?.trump || !(event.type === "dealt" || isMoveEvent(event))) continue;
    deals.set(shuffles, [...(deals.get(shuffles) ?? []), { event, deal }]);
  }
  return deals;
}

function verdictsOf(sides: readonly Seat[][], cards: readonly CardReview[], results: readonly number[]): Verdict[] {
  const costOf = (played: readonly CardReview[]): number => played.reduce((sum, { cost }) => sum + cost, 0);
  const par = rounded(1 / sides.length);
  return sides.map((side, index) => {
    const own = costOf(cards.filter(({ seat }) => side.includes(seat)));
    const play = rounded((costOf(cards) - own) / (sides.length - 1) - own);
    const result = results[index] ?? 0;
    return { result, par, cards: rounded(result - par - play), play };
  });
}

function reviewDeal(number: number, steps: readonly Step[], effort: number, onStep: () => void): DealReview {
  const chances: Chances[] = [];
  const cards: CardReview[] = [];
  for (const [index, { event, deal }] of steps.entries()) {
    const { seq } = event;
    const before = steps[index - 1]?.deal;
    // Each card has a source of its own, so that its judgement owes nothing to cards that its player couldn't see.
    if (before && event.type === "played")
      cards.push({ seq, ...reviewCard(before, event, seededRandom(index), effort) });
    chances.push({ seq, bySide: chancesOf(deal, seededRandom(number), effort).map(rounded) });
    onStep();
  }
  const sides = sidesOf((steps[0] as Step).deal);
  return { number, sides, chances, cards, verdicts: verdictsOf(sides, cards, chances.at(-1)?.bySide ?? []) };
}

/**
 * Reviews every finished deal of a record. The same record always gives the same review.
 *
 * It computes for a second or a few for each deal without yielding, so in a browser call it in a Web Worker. It trusts
 * the record: one from a file goes through `checkMoves` first.
 * @param onProgress told after each move how much is done, up to 1
 * @param effort the work for each move, as a multiple of the expert's. Less is quicker, and noisier
 * @example postMessage({ review: await reviewGame(record, (fraction) => postMessage({ fraction })) });
 */
export async function reviewGame(
  record: GameRecord,
  onProgress: (fraction: number) => void,
  effort: number = EFFORT,
): Promise<Review> {
  const deals = [...stepsOf(record)];
  const total = deals.reduce((sum, [, steps]) => sum + steps.length, 0);
  let done = 0;
  return { deals: deals.map(([number, steps]) => reviewDeal(number, steps, effort, () => onProgress(++done / total))) };
}
