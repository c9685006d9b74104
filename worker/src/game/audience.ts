/** Admits sockets, and tells each of them its own redacted side of the story. */
import { type LogEvent, type Player, partiesOf } from "@briscola/game";
import { LIMITS, type Presence, type Refused, refuse } from "@briscola/protocol";
import type { Caller } from "../caller.ts";
import { send } from "../socket.ts";
import { FrameWriter, withAck } from "./frames.ts";
import type { Log } from "./log.ts";
import { absentSince, isNews, presenceOf, takeAttendance } from "./presence.ts";
import type { Sockets } from "./sockets.ts";

/** The socket that sent a command, and the id under which it is waiting for the answer. */
export interface Sender {
  readonly socket: WebSocket;
  readonly id: string | undefined;
}

export class Audience {
  readonly #log: Log;
  readonly #sockets: Sockets;
  readonly #writer = new FrameWriter();

  constructor(log: Log, sockets: Sockets) {
    this.#log = log;
    this.#sockets = sockets;
  }

  presence(): Presence {
    return presenceOf(this.#log, this.#sockets, Date.now());
  }

  absentSince(player: Player): number | null {
    return absentSince(this.#log, this.#sockets, player, Date.now());
  }

  isAnyPartyConnected(): boolean {
    return [...partiesOf(this.#log.state)].some((party) => this.#sockets.of(party).size > 0);
  }

  /** Spectators have a limit of their own, so that they can never crowd out a player. */
  refusalFor({ player }: Caller): Refused | null {
    if (player !== null && this.#sockets.of(player).size >= LIMITS.socketsPerPlayer) {
      return refuse("too-many-sockets", { limit: LIMITS.socketsPerPlayer });
    }
    if (player !== null && partiesOf(this.#log.state).has(player)) return null;
    const isFull = (): boolean => this.presence().watching >= LIMITS.spectators;
    if (isFull()) this.#dropDead([...this.#sockets.all()].map(([socket]) => socket));
    return isFull() ? refuse("too-many-spectators", { limit: LIMITS.spectators }) : null;
  }

  admit(socket: WebSocket, caller: Caller): void {
    const before = this.presence();
    this.#sockets.accept(socket, caller);
    takeAttendance(this.#log, this.#sockets, [], Date.now());
    if (isNews(before, this.presence())) this.broadcast([]);
    else this.tell({ socket, id: undefined });
  }

  dismiss(sockets: readonly WebSocket[]): void {
    const before = this.presence();
    const leavers = sockets.map((socket) => this.#sockets.callerAt(socket)?.player ?? null);
    for (const socket of sockets) this.#sockets.drop(socket);
    takeAttendance(this.#log, this.#sockets, leavers, Date.now());
    if (isNews(before, this.presence())) this.broadcast([]);
  }

  /** Drops players' sockets that died without closing, as a phone's does in a tunnel. */
  sweep(): void {
    this.#dropDead([...partiesOf(this.#log.state)].flatMap((party) => [...this.#sockets.of(party)]));
  }

  /** The current view, to one socket. */
  tell({ socket, id }: Sender): void {
    const frameFor = this.#writer.framesOf(this.#log.state, [], this.presence(), Date.now());
    send(socket, withAck(frameFor(this.#sockets.callerAt(socket)?.player ?? null), id));
  }

  /** Players first. Then every spectator gets the same text, built once. */
  broadcast(events: readonly LogEvent[], sender?: Sender): void {
    if (this.#sockets.size === 0) return;
    const now = Date.now();
    const parties = partiesOf(this.#log.state);
    const presence = presenceOf(this.#log, this.#sockets, now, parties);
    const frameFor = this.#writer.framesOf(this.#log.state, events, presence, now);
    const deliver = (socket: WebSocket, frame: string): void =>
      send(socket, socket === sender?.socket ? withAck(frame, sender.id) : frame);

    for (const party of parties) {
      const sockets = this.#sockets.of(party);
      const frame = sockets.size > 0 ? frameFor(party) : "";
      for (const socket of sockets) deliver(socket, frame);
    }
    if (presence.watching === 0) return;
    const frame = frameFor(null);
    for (const [socket, { player }] of this.#sockets.all()) {
      if (player === null || !parties.has(player)) deliver(socket, frame);
    }
  }

  #dropDead(sockets: readonly WebSocket[]): void {
    const dead = sockets.filter((socket) => {
      const latest = this.#log.latestCommandOf(this.#sockets.callerAt(socket)?.player ?? "");
      return this.#sockets.isDead(socket, latest && !latest.overHttp ? latest.at : 0, Date.now());
    });
    if (dead.length > 0) this.dismiss(dead);
  }
}
