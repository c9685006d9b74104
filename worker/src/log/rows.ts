/** An object's append-only log in SQLite: one row of JSON for each command. */
import { accept, type Result, refuse } from "@briscola/protocol";
import { report, unavailable } from "../failure.ts";

export interface Row {
  /** A row that an older server would misread must name a higher format. Older rows are upcast, never rewritten. */
  readonly format?: number;
}

export class Rows<R extends Row> {
  readonly #storage: DurableObjectStorage;
  readonly #owner: string | undefined;

  /** @param owner names the object in the operator's log */
  constructor(storage: DurableObjectStorage, owner: string | undefined) {
    this.#storage = storage;
    this.#owner = owner;
  }

  exists(): boolean {
    return this.#storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'").toArray().length > 0;
  }

  /**
   * Gives null if there is no log. It writes nothing, so asking for what doesn't exist stores nothing.
   * @param replay throws if the rows make no sense
   */
  read<T>(newestFormat: number, replay: (rows: R[]) => T): Result<T | null> {
    let stored: { entry: string }[];
    try {
      if (!this.exists()) return accept(null);
      stored = this.#storage.sql.exec<{ entry: string }>("SELECT entry FROM log ORDER BY seq").toArray();
    } catch (error) {
      return unavailable("read-failed", error, this.#owner);
    }
    try {
      const rows: R[] = [];
      for (const { entry } of stored) {
        const row: R = JSON.parse(entry);
        if (row.format !== undefined && row.format > newestFormat) return refuse("newer-log", { format: row.format });
        rows.push(row);
      }
      return accept(replay(rows));
    } catch (error) {
      report("unreadable-log", { game: this.#owner }, error);
      return refuse("unreadable-log");
    }
  }

  create(seq: number, first: R): void {
    this.#storage.transactionSync(() => {
      // An INTEGER PRIMARY KEY is the one kind of key that costs no second row written.
      this.#storage.sql.exec("CREATE TABLE log (seq INTEGER PRIMARY KEY, entry TEXT NOT NULL)");
      this.#insert(seq, first);
    });
  }

  append(seq: number, row: R): Result<null> {
    try {
      this.#insert(seq, row);
      return accept(null);
    } catch (error) {
      return unavailable("append-failed", error, this.#owner);
    }
  }

  #insert(seq: number, row: R): void {
    this.#storage.sql.exec("INSERT INTO log (seq, entry) VALUES (?, ?)", seq, JSON.stringify(row));
  }
}
