/** The moves that the server makes itself: a bot's, a stand-in's, and that of a person whose time is up. */
import { loadBot, type Policy } from "@briscola/bots";
import {
  botToMove,
  type Change,
  deadlineOf,
  decideBotMove,
  type GameState,
  STAND_IN,
  turnOf,
  viewFor,
} from "@briscola/game";
import type { Level, Result } from "@briscola/protocol";
import type { Move } from "@briscola/rules";
import { report } from "../failure.ts";

/** The level of the bot that must move now, if one must. */
export function levelDue(state: GameState, now: number): Level | null {
  return botToMove(state)?.level ?? (now >= (deadlineOf(state) ?? Infinity) ? STAND_IN : null);
}

/** In an auction the last legal move is the pass. */
const lastResort: Policy = (view) => view.legal.at(-1) as Move;

export const policyFor = (level: Level): Promise<Policy> =>
  loadBot(level).catch((error: unknown) => {
    report("bot-failed", { level }, error);
    return lastResort;
  });

/** The policy gets a view, never the state. If it throws or cheats, some legal move is made, and the game goes on. */
export function moveBy(policy: Policy, state: GameState, now: number): Result<Change> {
  const view = viewFor(state, turnOf(state));
  try {
    const change = decideBotMove(state, policy(view, Math.random), now);
    if (change.ok) return change;
    report("bot-failed", { game: state.id, reason: change.error.reason });
  } catch (error) {
    report("bot-failed", { game: state.id }, error);
  }
  return decideBotMove(state, lastResort(view, Math.random), now);
}
