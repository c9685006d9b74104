/** Whether a record from outside could have been played. */
import type { EventOf, GameRecord, RecordEvent } from "@briscola/protocol";
import { accept, type Result, refuse } from "@briscola/protocol/terms";
import { type Card, faultOf, seatAfter, variantOf } from "@briscola/rules";
import { refusalOf } from "../decide/faults.ts";
import { evolve } from "../evolve.ts";
import { isMoveEvent, type LogEvent, type MoveEvent, moveOf } from "../log.ts";
import { settleRules } from "../options.ts";
import { type GameState, initialState } from "../state.ts";
import { stamped } from "./replay.ts";
import { whereabouts } from "./whereabouts.ts";

function dealProblem({ deal, rules }: GameState, event: EventOf<"dealt">): string | null {
  const { players } = rules;
  const { dealer, hands, stock = [] } = event;
  if (deal && deal.phase !== "over") return "the deal before is not over";
  if (dealer >= players) return `this table has no seat ${dealer}`;
  const due = deal ? seatAfter(deal.dealer, players) : dealer;
  if (dealer !== due) return `it is seat ${due}'s turn to deal, not seat ${dealer}'s`;
  if (!hands) return event.stock || event.secret ? "hands: missing" : null;

  if (event.faceUp && event.faceUp !== stock.at(-1)) return `faceUp: the stock does not end with ${event.faceUp}`;
  const { pack, handSize: size } = variantOf(rules);
  if (hands.length !== players || hands.some((hand) => hand.length !== size)) {
    return `hands: expected ${players} hands of ${size} cards`;
  }
  const left = new Set(pack);
  const extra = [...hands.flat(), ...stock].find((card) => !left.delete(card));
  if (extra) return pack.includes(extra) ? `${extra} is dealt twice` : `${extra} is not in this table's pack`;
  return left.size > 0 ? `the pack lacks ${[...left].join(" ")}` : null;
}

function moveProblem({ deal }: GameState, event: MoveEvent, stock: readonly Card[]): string | null {
  const fault = deal && faultOf(deal, event.seat, moveOf(event));
  if (!fault) return null;
  if (fault.reason === "not-in-hand") {
    return `seat ${event.seat} does not hold ${fault.card}: ${whereabouts(fault.card, deal, stock)}`;
  }
  if (fault.reason === "already-passed") return `seat ${event.seat} has already passed`;
  if ("turn" in fault) return `it is seat ${fault.turn}'s turn, not seat ${event.seat}'s`;
  return refusalOf(fault).error.message;
}

function problemWith(state: GameState, event: RecordEvent & { seq: number }, stock: readonly Card[]): string | null {
  if (event.seq <= state.seq) return `seq must rise, but the event before has ${state.seq}`;
  if (event.type === "created") return "the game was already created";
  if (state.status === "finished") return "the game is already over";
  if (event.type === "dealt") return dealProblem(state, event);
  if ("seat" in event && event.seat >= state.rules.players) return `this table has no seat ${event.seat}`;
  if (event.type === "seated") {
    if (event.bot && event.entropy) return "a bot gives no entropy";
    if (state.deal) return "the game has already started";
    return state.seats[event.seat] ? `seat ${event.seat} is already taken` : null;
  }
  if (!state.deal) return "nothing has been dealt";
  return isMoveEvent(event) ? moveProblem(state, event, stock) : null;
}

/**
 * Holds every event to the rules, and gives the record as far as it can be checked: up to a running deal.
 * @example checkMoves(record) // refused: "event 17: seat 1 does not hold Ad: seat 0 does, and was dealt it"
 */
export function checkMoves(record: GameRecord): Result<GameRecord> {
  const [created, ...events] = stamped(record);
  const bad = (event: number, cause: string): Result<never> => refuse("bad-event", { event, cause });
  if (created?.type !== "created") return bad(created?.seq ?? 1, "a record starts with created");
  const rules = settleRules(created.rules);
  if (!rules.ok) return bad(created.seq, rules.error.message);

  let state = initialState({ ...created, game: "" });
  let stock: readonly Card[] = [];
  for (const [index, event] of events.entries()) {
    const problem = problemWith(state, event, stock);
    if (problem) return bad(event.seq, problem);
    if (event.type === "dealt" && !event.hands) return accept({ ...record, events: record.events.slice(0, index + 1) });
    if (event.type === "dealt") stock = event.stock ?? [];
    state = evolve(state, (event.type === "dealt" ? { ...event, stock } : event) as LogEvent);
  }
  return accept(record);
}
