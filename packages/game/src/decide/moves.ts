/** Cards, bids, passes and calls, whoever makes them. */
import { type Refused, type Result, refuse } from "@briscola/protocol/terms";
import { type Fault, faultOf, type Move, type Seat } from "@briscola/rules";
import { eventOf, type MoveEvent } from "../log.ts";
import type { GameState } from "../state.ts";
import { botToMove, deadlineOf, turnOf } from "../turn.ts";
import { type Change, conclude, type Facts } from "./decision.ts";
import { refusalOf } from "./faults.ts";

function named(state: GameState, fault: Fault): Refused {
  const { error } = refusalOf(fault);
  const name = fault.reason === "not-your-turn" && state.seats[fault.turn]?.name;
  return { ok: false, error: name ? { ...error, message: `It is ${name}'s turn.` } : error };
}

export function makeMove(state: GameState, seat: Seat, move: Move, auto?: MoveEvent["auto"]): Facts {
  if (!state.deal) return refuse("not-started");
  const fault = faultOf(state.deal, seat, move);
  return fault ? named(state, fault) : [{ ...eventOf(move, seat), ...(auto && { auto }) }];
}

/**
 * A move that a bot chose for the seat whose turn it is: its own, one that it stands in for, or one whose time is up.
 * It is refused if a person still has time to make it.
 */
export function decideBotMove(state: GameState, move: Move, now: number): Result<Change> {
  const seat = turnOf(state);
  if (seat === null) return refuse("deal-over");
  if (botToMove(state)) {
    return conclude(state, makeMove(state, seat, move, state.seats[seat]?.bot ? undefined : "stand-in"), now);
  }
  if (now < (deadlineOf(state) ?? Infinity)) return refuse("not-your-turn", { turn: seat });
  return conclude(state, makeMove(state, seat, move, "timeout"), now);
}
