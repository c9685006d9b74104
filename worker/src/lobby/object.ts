/** The Durable Object that lists the public games of one table size, and seats those who ask for quick play. */
import { DurableObject } from "cloudflare:workers";
import type { Player } from "@briscola/game";
import { accept, type Listing, PATIENCE, PUBLIC_CLOCK, type Result, type Rules, refuse } from "@briscola/protocol";
import type { Players } from "@briscola/rules";
import type { Env } from "../env.ts";
import { report } from "../failure.ts";
import { newGameId } from "../random.ts";
import { Board } from "./board.ts";
import type { Entry } from "./entry.ts";

const LISTED = 20;
/** Games that one request may wake, so that its cost is bounded however long the list is. */
const CONSULTED = 8;
const ANSWER_WITHIN = 3000;

const quickRules = (players: Players): Rules => ({ players, clock: PUBLIC_CLOCK, public: true });

/** Someone who asked only for a table size should not land in a seven-deal match. */
const isQuick = ({ status, rules: { players, clock, public: _, ...options } }: Listing): boolean =>
  status === "waiting" && clock === PUBLIC_CLOCK && Object.keys(options).length === 0;

export class Lobby extends DurableObject<Env> {
  readonly #board: Board = new Board(this.ctx.storage.sql);
  #queue: Promise<unknown> = Promise.resolve();

  note(id: string, entry: Entry | null): void {
    this.#board.put(id, entry);
  }

  /** As JSON text: tables with a free seat, and games to watch. */
  async list(): Promise<string> {
    const stale = this.#board.staleEntries().slice(0, CONSULTED);
    await Promise.all(stale.map(({ listing }) => this.#consult(listing.id, listing.rules.players, null)));
    const listings = this.#board.entries().map(({ listing }) => listing);
    return JSON.stringify({
      open: listings.filter(({ status, free }) => status === "waiting" && free > 0).slice(0, LISTED),
      playing: listings.filter(({ status }) => status === "playing").slice(-LISTED),
    });
  }

  /** Gives the id of a table where a seat is now held. One at a time, or two who ask together would each open a table. */
  quickPlay(players: Players, player: Player): Promise<Result<string>> {
    const turn = this.#queue.then(() => this.#seat(players, player));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  async #seat(players: Players, player: Player): Promise<Result<string>> {
    const tables = this.#board.entries().filter(({ listing }) => isQuick(listing));
    const candidates = new Set([
      ...tables.filter(({ parties }) => parties.includes(player)),
      ...tables.filter((entry) => entry.listing.free > 0 || this.#board.isStale(entry)),
    ]);
    for (const { listing } of [...candidates].slice(0, CONSULTED)) {
      if (await this.#consult(listing.id, players, player)) return accept(listing.id);
    }

    const id = newGameId();
    const seating = [{ type: "held", seat: 0, player, until: Date.now() + PATIENCE.hold }] as const;
    const created = await this.env.GAMES.getByName(id).create({
      id,
      rules: quickRules(players),
      host: player,
      seating,
    });
    if (!created.ok) return created;
    return (await this.#consult(id, players, player)) ? accept(id) : refuse("unavailable");
  }

  /** Asks a game for the truth. One that doesn't answer is struck off: it will announce itself again if it is well. */
  async #consult(id: string, players: Players, player: Player | null): Promise<boolean> {
    let timer: number | null = null;
    try {
      const { isHeld, entry } = await Promise.race([
        this.env.GAMES.getByName(id).consult(player),
        new Promise<never>((_, reject) => {
          timer = setTimeout(() => reject(new Error("No answer.")), ANSWER_WITHIN);
        }),
      ]);
      this.#board.put(id, entry?.listing.rules.players === players ? entry : null);
      return isHeld;
    } catch (error) {
      report("consult-failed", { game: id }, error);
      this.#board.put(id, null);
      return false;
    } finally {
      clearTimeout(timer);
    }
  }
}
