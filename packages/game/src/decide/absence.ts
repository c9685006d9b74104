/** Seats whose people have gone: handing them to a bot, taking them back, and moving them to a new key. */
import type { CommandOf } from "@briscola/protocol";
import { LIMITS, PATIENCE, type Refused, refuse } from "@briscola/protocol/terms";
import type { Seat } from "@briscola/rules";
import type { Fact } from "../log.ts";
import { type GameState, holdOn, seatOf } from "../state.ts";
import { type Context, type Facts, missingSeat } from "./decision.ts";

function notDisconnected(state: GameState, seat: Seat, { absentSince }: Context): Refused | null {
  const occupant = state.seats[seat];
  // Whoever comes to a rematch sits down at once, so a seat that is still held has nobody at it.
  if (holdOn(state, seat)?.until === null) return null;
  if (!occupant) return missingSeat(state, seat) ?? refuse("seat-empty", { seat });
  if (!occupant.player) return refuse("seat-is-bot", { seat });
  return typeof absentSince[seat] === "number" ? null : refuse("seat-connected", { seat });
}

export function handOver(state: GameState, { seat }: CommandOf<"hand-over">, context: Context): Facts {
  if (state.status === "waiting") return refuse("not-started");
  if (state.rules.clock) return refuse("has-clock");
  if (seat === seatOf(state, context.player)) return refuse("own-seat");
  if (state.seats[seat]?.standIn) return refuse("seat-is-bot", { seat });
  const wait = (context.absentSince[seat] ?? context.now) + PATIENCE.absence - context.now;
  const tooSoon = wait > 0 && refuse("too-soon", { seconds: Math.ceil(wait / 1000) });
  return notDisconnected(state, seat, context) ?? (tooSoon || [{ type: "handed-over", seat, reason: "absent" }]);
}

export const reclaim = (state: GameState, seat: Seat): Fact[] =>
  state.seats[seat]?.standIn ? [{ type: "reclaimed", seat }] : [];

export function askSeat(state: GameState, { seat }: CommandOf<"ask-seat">, context: Context): Facts {
  const { player } = context;
  const own = seatOf(state, player) ?? state.holds.find((hold) => hold.player === player)?.seat ?? null;
  if (own !== null) return refuse("already-seated", { seat: own });
  if (state.rules.public) return refuse("public-table");
  if (state.requests.some((request) => request.seat === seat && request.player === player)) return [];
  if (state.spent.seatRequests >= LIMITS.seatRequests) {
    return refuse("too-many-seat-requests", { limit: LIMITS.seatRequests });
  }
  return notDisconnected(state, seat, context) ?? [{ type: "seat-asked", seat, player }];
}

export function answer(state: GameState, command: CommandOf<"answer">, context: Context): Facts {
  const asked = state.requests.find(({ request }) => request === command.request);
  if (!asked) return refuse("no-request");
  const { request, seat, player } = asked;
  if (!command.approve) return [{ type: "seat-declined", seat, request }];
  if (seat === seatOf(state, context.player)) return refuse("own-seat");
  // Its owner may have come back since the request was made.
  return notDisconnected(state, seat, context) ?? [{ type: "seat-moved", seat, player }];
}
