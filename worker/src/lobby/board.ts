/** A lobby's entries, in memory and in SQLite. */
import { type Entry, FRESH_FOR } from "./entry.ts";

export class Board {
  readonly #sql: SqlStorage;
  readonly #entries = new Map<string, Entry>();
  readonly #checkedAt = new Map<string, number>();

  constructor(sql: SqlStorage) {
    this.#sql = sql;
    sql.exec("CREATE TABLE IF NOT EXISTS board (id TEXT PRIMARY KEY, entry TEXT NOT NULL, at INTEGER) WITHOUT ROWID");
    for (const { id, entry, at } of sql.exec<{ id: string; entry: string; at: number }>("SELECT * FROM board")) {
      this.#entries.set(id, JSON.parse(entry));
      this.#checkedAt.set(id, at);
    }
  }

  /** Oldest table first. */
  entries(): Entry[] {
    return [...this.#entries.values()].sort((a, b) => a.createdAt - b.createdAt);
  }

  isStale({ listing, lapsesAt = Infinity }: Entry): boolean {
    return Date.now() >= Math.min(lapsesAt, (this.#checkedAt.get(listing.id) ?? 0) + FRESH_FOR);
  }

  /** Longest unchecked first. */
  staleEntries(): Entry[] {
    const checkedAt = ({ listing }: Entry): number => this.#checkedAt.get(listing.id) ?? 0;
    return this.entries()
      .filter((entry) => this.isStale(entry))
      .sort((a, b) => checkedAt(a) - checkedAt(b));
  }

  put(id: string, entry: Entry | null): void {
    const known = this.#entries.get(id);
    if (!entry) {
      if (known) this.#sql.exec("DELETE FROM board WHERE id = ?", id);
      this.#entries.delete(id);
      this.#checkedAt.delete(id);
      return;
    }
    // Updates can overtake each other.
    if (known && known.seq > entry.seq) return;
    const text = JSON.stringify(entry);
    if (text !== JSON.stringify(known)) this.#sql.exec("REPLACE INTO board VALUES (?, ?, ?)", id, text, Date.now());
    this.#entries.set(id, entry);
    this.#checkedAt.set(id, Date.now());
  }
}
