/** A deal that is played on from a replay's position, with no server: the same reducer, and bots in the other seats. */
import { eventOf, evolve, type GameState, viewFor } from "@briscola/game";
import type { Level, View } from "@briscola/protocol";
import type { Move, Seat } from "@briscola/rules";
import type { Step } from "../table/playback/beats.ts";

/** The position as a game of this one deal, with no clock. A bot keeps its level, and the expert plays for a person. */
export function rehearsalOf(state: GameState, you: Seat): GameState {
  const botAt = (seat: Seat): Level | null => (seat === you ? null : (state.seats[seat]?.bot ?? "expert"));
  return {
    ...state,
    rules: { ...state.rules, wins: 1, deals: 1, clock: null },
    seats: state.seats.map((occupant, seat) => occupant && { ...occupant, bot: botAt(seat), standIn: null }),
    scores: state.scores.map(() => 0),
    scoredDeals: 0,
    last: null,
  };
}

/** What `you` see. When everyone has passed a real game deals again, but a rehearsal is over. */
export function rehearsalView(state: GameState, you: Seat): View {
  const view = viewFor(state, you);
  const hasFizzled = view.deal?.phase === "over" && !view.result;
  return hasFizzled ? { ...view, status: "finished", result: { winners: [], scores: view.scores } } : view;
}

/** The state after a legal move by the seat whose turn it is, and the step that shows it to `you`. */
export function rehearse(before: GameState, move: Move, you: Seat): { state: GameState; step: Step } {
  const event = { ...eventOf(move, before.deal?.turn ?? you), seq: before.seq + 1, at: before.at };
  const state = evolve(before, event);
  return { state, step: { events: [event], view: rehearsalView(state, you) } };
}
