/**
 * A player in storage. The history is a log, a row a game, in the order of their ends. What it adds up to is one more
 * row, written with it, so that waking reads one row however long the history is.
 */
import { type Account, evolve, type Happening, KEPT, type PastGame } from "@briscola/player";
import { accept, type Result, refuse } from "@briscola/protocol";

const FORMAT = 1;
const HEAD = "head";
const GAME = "game:";

export interface Head {
  readonly account?: Account;
  /** This player has become another. Until all has been handed over, `account` is still there. */
  readonly movedTo?: string;
  readonly erasedAt?: number;
}

/** Both a game's place in the history and the cursor of the page after it. The same game always gets the same one. */
export const cursorOf = ({ at, id }: Pick<PastGame, "at" | "id">): string => `${`${at}`.padStart(15, "0")}-${id}`;

export class PlayerStore {
  readonly #storage: DurableObjectStorage;
  #head: (Head & { readonly format: number }) | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Empty if nothing is stored. Reading stores nothing. */
  open(): Result<Head> {
    this.#head ??= this.#storage.kv.get(HEAD) ?? { format: FORMAT };
    const { format } = this.#head;
    return format > FORMAT ? refuse("newer-log", { format }) : accept(this.#head);
  }

  get head(): Head {
    const head = this.open();
    return head.ok ? head.value : {};
  }

  /** Memory changes only once the row is written. */
  write(head: Head): void {
    const row = { ...head, format: FORMAT };
    this.#storage.kv.put(HEAD, row);
    this.#head = row;
  }

  apply(account: Account, happening: Happening): Account {
    const next = evolve(account, happening, Date.now());
    this.write({ account: next });
    return next;
  }

  game(game: Pick<PastGame, "at" | "id">): PastGame | undefined {
    return this.#storage.kv.get(GAME + cursorOf(game));
  }

  /** Newest first. Rows are read only as they are asked for. */
  *games({ before, limit }: { before?: string; limit?: number } = {}): Generator<PastGame> {
    const range = { prefix: GAME, reverse: true, limit, end: before && GAME + before };
    for (const [, game] of this.#storage.kv.list<PastGame>(range)) yield game;
  }

  /** Adds the games that aren't there yet, and what they add up to, together or not at all. */
  record(
    before: Account,
    finished: readonly Omit<Extract<Happening, { type: "finished" }>, "type" | "streak">[],
  ): Account {
    const { kv } = this.#storage;
    let account = before;
    this.#storage.transactionSync(() => {
      for (const { game, skill } of finished) {
        if (this.game(game)) continue;
        kv.put(GAME + cursorOf(game), game);
        if (account.games >= KEPT.games)
          for (const [oldest] of [...kv.list({ prefix: GAME, limit: 1 })]) kv.delete(oldest);
        account = evolve(account, { type: "finished", game, skill, streak: this.#streak() }, Date.now());
      }
      if (account !== before) this.write({ account });
    });
    return account;
  }

  drop(games: readonly PastGame[]): void {
    for (const game of games) this.#storage.kv.delete(GAME + cursorOf(game));
  }

  /** What is left says only when, so that a game that ended before can't bring the player back. */
  async erase(): Promise<void> {
    const erased = Promise.all([this.#storage.deleteAlarm(), this.#storage.deleteAll()]);
    this.write({ erasedAt: Date.now() });
    await erased;
  }

  /** Counted from the log, since games may arrive out of order. */
  #streak(): number {
    let wins = 0;
    for (const { outcome } of this.games({ limit: 1000 })) {
      if (outcome === "won") wins++;
      else if (outcome !== "abandoned") break;
    }
    return wins;
  }
}
