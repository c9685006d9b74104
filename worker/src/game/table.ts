/** A game that is awake: every change is decided, then appended, then told. */
import {
  type Change,
  type Context,
  deadlineOf,
  decide,
  decideHold,
  expiryOf,
  isMoveEvent,
  type Player,
  partiesOf,
  rematchOf,
  turnOf,
} from "@briscola/game";
import { conclude, decideReturn, needsResuming, nextDeputy } from "@briscola/game/server";
import { accept, type Command, type Result, refuse } from "@briscola/protocol";
import { Alarm } from "../alarm.ts";
import { isOverLimit, type KeyHolder } from "../caller.ts";
import { callGame } from "../calls.ts";
import type { Env } from "../env.ts";
import { unavailable } from "../failure.ts";
import { Audience, type Sender } from "./audience.ts";
import { levelDue, moveBy, policyFor } from "./bots.ts";
import { Herald } from "./herald.ts";
import type { Log, Origin } from "./log.ts";
import type { Sockets } from "./sockets.ts";

const DAY = 24 * 3_600_000;

/** Presence is worked out only for the few commands that ask about it. */
class Occasion implements Context {
  readonly player: Player;
  readonly now = Date.now();
  readonly #audience: Audience;

  constructor(player: Player, audience: Audience) {
    this.player = player;
    this.#audience = audience;
  }

  get absentSince(): Context["absentSince"] {
    return this.#audience.presence().absentSince;
  }
}

export class Table {
  readonly log: Log;
  readonly audience: Audience;
  readonly herald: Herald;
  readonly alarm: Alarm;
  readonly #ctx: DurableObjectState;
  readonly #env: Env;

  constructor(ctx: DurableObjectState, env: Env, log: Log, sockets: Sockets) {
    this.#ctx = ctx;
    this.#env = env;
    this.log = log;
    this.audience = new Audience(log, sockets);
    this.herald = new Herald(env, log, this.audience);
    this.alarm = new Alarm(ctx.storage);
  }

  get expiry(): number | null {
    const days = Number(this.#env.DELETE_IDLE_DAYS);
    return expiryOf(this.log.state, days > 0 ? days * DAY : null);
  }

  /** With no sender, the command came over HTTP. Only a rematch has anything to wait for. */
  async submit(caller: KeyHolder, command: Command, sender?: Sender): Promise<Result<null>> {
    const prepared = command.type === "rematch" ? await this.#prepareRematch(caller, command) : accept(null);
    return prepared.ok ? this.#carryOut(caller.player, command, sender) : prepared;
  }

  /** Whether a seat is now kept for the player. Refused only if that could not be stored. */
  hold(player: Player): Result<boolean> {
    const change = decideHold(this.log.state, this.#context(player));
    if (!change.ok) return accept(false);
    const done = this.#apply(change);
    return done.ok ? accept(true) : done;
  }

  /** A player's socket has opened. */
  welcome(player: Player, isLooking: boolean): void {
    const { state } = this.log;
    if (partiesOf(state).has(player)) this.#apply(decideReturn(state, this.#context(player), { isLooking }));
  }

  /** Gives the person to move their time again, if an outage may have taken it. */
  resume({ isAlone }: { readonly isAlone: boolean }): Result<null> {
    const { state } = this.log;
    const mover = state.seats[turnOf(state) ?? -1]?.player;
    const playsOverHttp = Boolean(mover && this.log.latestCommandOf(mover)?.overHttp);
    const now = Date.now();
    const isDue = needsResuming(state, { now, isAlone, playsOverHttp });
    return isDue ? this.#apply(conclude(state, [{ type: "resumed" }], now)) : accept(null);
  }

  /** Makes every move that is the server's to make, then sees to it that the alarm rings for the next. */
  async settle(): Promise<Result<null>> {
    const resumed = this.resume({ isAlone: false });
    if (!resumed.ok) return resumed;
    for (let level = this.#levelDue(); level; level = this.#levelDue()) {
      // Thinking would hold back the frames that are waiting for the last write, and then an HTTP answer on its way out.
      await this.#ctx.storage.sync();
      await scheduler.wait(0);
      const policy = await policyFor(level);
      if (this.#levelDue() !== level) continue;
      const moved = this.#apply(moveBy(policy, this.log.state, Date.now()));
      if (!moved.ok) return moved;
    }
    const deputy = nextDeputy(this.log.state, (player) => this.audience.absentSince(player));
    if (deputy && deputy.at <= Date.now()) {
      const named = this.#apply(conclude(this.log.state, [deputy.fact], Date.now()));
      return named.ok ? this.settle() : named;
    }
    const next = Math.min(...[deadlineOf(this.log.state), deputy?.at, this.expiry].map((time) => time ?? Infinity));
    if (Number.isFinite(next)) await this.alarm.ringBy(next);
    return accept(null);
  }

  #levelDue(): ReturnType<typeof levelDue> {
    return levelDue(this.log.state, Date.now());
  }

  #context(player: Player): Context {
    return new Occasion(player, this.audience);
  }

  /** Awaits nothing, so no other command can come between deciding and appending. */
  #carryOut(player: Player, command: Command, sender?: Sender): Result<null> {
    const earlier = command.id === undefined ? undefined : this.log.commandWithId(player, command.id);
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(command)) return refuse("id-reused");
    const change = earlier ? null : decide(this.log.state, command, this.#context(player));
    if (change?.ok === false) return change;
    if (change?.value.events.length) {
      const origin: Origin = sender ? { by: player, command } : { by: player, command, overHttp: true };
      return this.#commit(change.value, origin, sender);
    }
    if (sender) this.audience.tell(sender);
    return accept(null);
  }

  /** For a change that no command asked for. */
  #apply(change: Result<Change>): Result<null> {
    if (!change.ok) return change;
    return change.value.events.length > 0 ? this.#commit(change.value) : accept(null);
  }

  #commit(change: Change, origin?: Origin, sender?: Sender): Result<null> {
    const { rules } = this.log.state;
    const appended = this.log.append(change, origin);
    if (!appended.ok) return appended;
    this.audience.broadcast(change.events, sender);
    const isOnlyPlay = change.state.status === "playing" && change.events.every(isMoveEvent);
    if (!isOnlyPlay) this.#ctx.waitUntil(this.herald.announce(rules.public));
    return appended;
  }

  /** The new game exists before anyone is told of it. Creating it twice does no harm. */
  async #prepareRematch(caller: KeyHolder, command: Command): Promise<Result<unknown>> {
    const { state } = this.log;
    const change = decide(state, command, this.#context(caller.player));
    if (!change.ok || change.value.events.length === 0) return accept(null);
    if (await isOverLimit(this.#env.NEW_GAMES, caller)) return refuse("too-many-games");
    const setup = rematchOf(state, caller.player);
    try {
      return await callGame(this.#env, setup.id, (game) => game.create(setup));
    } catch (error) {
      return unavailable("rematch-failed", error, state.id);
    }
  }
}
