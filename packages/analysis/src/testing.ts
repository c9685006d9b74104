import { casual, type Policy } from "@briscola/bots";
import { eventOf } from "@briscola/game";
import type { GameRecord, RecordEvent, Rules } from "@briscola/protocol";
import type { Deal } from "@briscola/rules";
import { playGame } from "./play.ts";

/** The record of one deal between bots, casual ones unless `policyAt` says otherwise. */
export async function recordedGame(
  rules: Rules,
  seed: number,
  policyAt = (_: number): Policy => casual,
): Promise<GameRecord> {
  let moves: RecordEvent[] = [];
  const [start] = await playGame(rules, { cards: seed, bots: seed + 1 }, (seat) => (view, random) => {
    // After five passes the cards are dealt again.
    if (view.deal?.bids?.length === 0) moves = [];
    const move = policyAt(seat)(view, random);
    moves.push(eventOf(move, seat));
    return move;
  });
  const { dealer, hands, stock } = start as Deal;
  return {
    format: "briscola/1",
    events: [{ type: "created", rules }, { type: "dealt", dealer, hands, stock }, ...moves],
  };
}
