/** The Durable Object of one game. Each entry point may be the first after hibernation, so each opens the log. */
import { DurableObject } from "cloudflare:workers";
import {
  createGame,
  type LogEvent,
  type Player,
  recordOf,
  replayOf,
  type Setup,
  verifyRecord,
  viewAt,
  viewForPlayer,
} from "@briscola/game";
import { accept, type Command, LIMITS, type Refused, type Result, readRecord, refuse } from "@briscola/protocol";
import type { Seat } from "@briscola/rules";
import { type Caller, hasKey, type KeyHolder } from "../caller.ts";
import type { Env } from "../env.ts";
import { isPlatformFailure, unavailable } from "../failure.ts";
import { refusalFrame, refusalResponse } from "../http/refusal.ts";
import type { Entry } from "../lobby/entry.ts";
import { newSeed } from "../random.ts";
import { answerPings, send } from "../socket.ts";
import { tellLobby } from "./herald.ts";
import { paceOf, readMessage } from "./inbox.ts";
import { Log } from "./log.ts";
import { Sockets } from "./sockets.ts";
import { Table } from "./table.ts";

/** How the Worker tells the object who is opening a socket. */
export const ARRIVAL_HEADER = "briscola-arrival";

export interface Arrival {
  readonly caller: Caller;
  /** False for a hidden tab, which connects with nobody at it. */
  readonly isLooking: boolean;
}

/** Views and records cross to the Worker as JSON text, which it can pass on without spending its own short CPU time. */
export class Game extends DurableObject<Env> {
  readonly #sockets: Sockets = new Sockets(this.ctx);
  #table: Table | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    answerPings(ctx);
  }

  /** Gives the commitment. Safe to repeat. */
  create(setup: Setup): Result<string | null> {
    const change = createGame(setup, newSeed(), Date.now());
    return change.ok ? this.#found(change.value.events) : change;
  }

  import(id: string, file: Uint8Array): Result<string | null> {
    const record = readRecord(file);
    const verified = record.ok ? verifyRecord(record.value) : record;
    if (!verified.ok) return verified;
    const positions = replayOf({ ...verified.value.record, imported: true }, id, Date.now());
    return this.#found(positions.map(({ event }) => event));
  }

  view(player: Player | null): Result<string> {
    return this.#visit((table) => {
      this.#lookRound(table);
      return snapshotOf(table, player);
    });
  }

  async command(caller: KeyHolder, command: Command): Promise<Result<string>> {
    const table = this.#open();
    if (!table.ok) return table;
    table.value.audience.sweep();
    const done = await table.value.submit(caller, command);
    return this.#visit((awake) => (done.ok ? snapshotOf(awake, caller.player) : done));
  }

  record(): Result<{ json: string; isFinal: boolean }> {
    return this.#visit(({ log: { events, state } }) =>
      accept({ json: JSON.stringify(recordOf(events, state)), isFinal: state.status === "finished" }),
    );
  }

  viewAt(at: number, seat: Seat | null, asker: Player | null): Result<string> {
    return this.#visit(({ log }) => {
      const snapshot = viewAt(log.events, log.state, { at, seat, asker });
      return snapshot.ok ? accept(JSON.stringify(snapshot.value)) : snapshot;
    });
  }

  /** For the lobby: the truth about this game, after holding a seat for a player if one is named. */
  consult(player: Player | null): Result<{ isHeld: boolean; entry: Entry | null }> {
    return this.#visit((table) => {
      table.audience.sweep();
      const held = player !== null && table.herald.entry() !== null ? table.hold(player) : accept(false);
      return held.ok ? accept({ isHeld: held.value, entry: table.herald.entry() }) : held;
    });
  }

  /** Works on a log that can't be read, too. */
  async erase(): Promise<Result<null>> {
    if (!Log.exists(this.ctx.storage)) return refuse("no-such-game");
    const table = this.#open();
    this.#table = null;
    for (const [socket] of this.#sockets.all()) this.#sockets.drop(socket);
    await Promise.all([this.ctx.storage.deleteAlarm(), this.ctx.storage.deleteAll()]);
    if (table.ok && table.value.log.state.rules.public) {
      this.ctx.waitUntil(tellLobby(this.env, { id: table.value.log.state.id, entry: null }));
    }
    return accept(null);
  }

  override async fetch(request: Request): Promise<Response> {
    const { caller, isLooking }: Arrival = JSON.parse(request.headers.get(ARRIVAL_HEADER) ?? "");
    const opened = this.#open();
    if (!opened.ok) return refusalResponse(opened);
    const table = opened.value;
    table.audience.sweep();
    const refused = table.audience.refusalFor(caller);
    if (refused) return refusalResponse(refused);

    const { 0: client, 1: socket } = new WebSocketPair();
    table.audience.admit(socket, caller);
    if (hasKey(caller)) table.welcome(caller.player, isLooking);
    this.#lookRound(table);
    this.#settleSoon(table);
    return new Response(null, { status: 101, webSocket: client });
  }

  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const pace = paceOf(socket, Date.now());
    const caller = this.#sockets.callerAt(socket);
    if (!caller || pace === "flood") return this.webSocketClose(socket);
    const { id, command } = readMessage(data);
    const decline = (refused: Refused): void => send(socket, refusalFrame(refused, id));

    if (pace === "too-fast") return decline(refuse("too-fast", { limit: LIMITS.messagesPerSecond }));
    if (!hasKey(caller)) return decline(refuse("no-key"));
    if (!command.ok) return decline(command);
    const table = this.#open();
    if (!table.ok) return decline(table);
    const done = await table.value.submit(caller, command.value, { socket, id });
    if (!done.ok) decline(done);
    await this.#settle(table.value);
  }

  override webSocketClose(socket: WebSocket): void {
    const table = this.#open();
    if (table.ok) {
      table.value.audience.dismiss([socket]);
      this.#lookRound(table.value);
      this.#settleSoon(table.value);
    } else this.#sockets.drop(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    const table = this.#open();
    if (!table.ok && isPlatformFailure(table)) throw new Error("The game could not be opened.");
    if (!table.ok) return;
    table.value.alarm.rang();
    if ((table.value.expiry ?? Infinity) <= Date.now()) return void (await this.erase());
    // The platform retries a throwing alarm a few times and then stops. Setting it again here might never stop.
    if (!(await table.value.settle()).ok) throw new Error("A move that was due could not be stored.");
  }

  #open(): Result<Table> {
    if (this.#table) return accept(this.#table);
    const log = Log.open(this.ctx.storage, this.ctx.id.name);
    if (!log.ok) return log;
    const table = new Table(this.ctx, this.env, log.value, this.#sockets);
    this.#table = table;
    table.resume({ isAlone: this.#sockets.size === 0 });
    return accept(table);
  }

  #found(events: readonly LogEvent[]): Result<string | null> {
    if (!Log.exists(this.ctx.storage)) {
      this.#table = new Table(this.ctx, this.env, Log.create(this.ctx.storage, events), this.#sockets);
    }
    return this.#visit((table) => accept(table.log.state.commitment));
  }

  /** Any visit gets the game going again, as after a restart in the middle of the bots' moves. */
  #visit<T>(answer: (table: Table) => Result<T>): Result<T> {
    const table = this.#open();
    if (!table.ok) return table;
    const result = answer(table.value);
    this.#settleSoon(table.value);
    return result;
  }

  #lookRound(table: Table): void {
    table.audience.sweep();
    if (table.log.state.status !== "finished") this.ctx.waitUntil(table.herald.announce());
  }

  /** Lets the answer to the request in hand leave first. */
  #settleSoon(table: Table): void {
    this.ctx.waitUntil(this.#settle(table));
  }

  async #settle(table: Table): Promise<void> {
    await table.settle().catch((error: unknown) => unavailable("settle-failed", error, table.log.state.id));
  }
}

const snapshotOf = ({ log: { state } }: Table, player: Player | null): Result<string> =>
  accept(JSON.stringify({ seq: state.seq, view: viewForPlayer(state, player) }));
