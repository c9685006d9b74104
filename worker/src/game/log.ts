/** The append-only log in SQLite, and the state that it replays to. */
import { type Change, type GameState, type LogEvent, type Player, stateAfter } from "@briscola/game";
import { accept, type Command, eventSchema, type Result, refuse } from "@briscola/protocol";
import { report, unavailable } from "../failure.ts";

/** A row that an older server would misread must name a higher format. Older rows are upcast here, never rewritten. */
const FORMAT = 2;
const EVENT_TYPES = new Set<string>(eventSchema.options.map((event) => event.shape.type.value));

/** The command that a row answers. */
export interface Origin {
  readonly by: Player;
  readonly command: Command;
  readonly overHttp?: true;
}

/** One row holds all the events of one command, so that they are stored together or not at all. */
interface Row extends Partial<Origin> {
  readonly format?: number;
  readonly events: readonly LogEvent[];
}

/** One player's accepted commands: those with an id, and when and how the latest came. */
interface History {
  readonly byId: Map<string, Command>;
  readonly at: number;
  readonly overHttp: boolean;
}

export class Log {
  readonly #storage: DurableObjectStorage;
  readonly #events: LogEvent[] = [];
  readonly #senders = new Map<Player, History>();
  #state: GameState;

  private constructor(storage: DurableObjectStorage, rows: readonly Row[]) {
    this.#storage = storage;
    for (const row of rows) this.#remember(row);
    this.#state = stateAfter(this.#events);
  }

  /** Writes nothing, so that asking for a game that doesn't exist stores nothing. */
  static open(storage: DurableObjectStorage, game: string | undefined): Result<Log> {
    let stored: { entry: string }[];
    try {
      if (!Log.exists(storage)) return refuse("no-such-game");
      stored = storage.sql.exec<{ entry: string }>("SELECT entry FROM log ORDER BY seq").toArray();
    } catch (error) {
      return unavailable("read-failed", error, game);
    }
    try {
      const rows: Row[] = [];
      for (const { entry } of stored) {
        const row: Row = JSON.parse(entry);
        if (row.format !== undefined && row.format > FORMAT) return refuse("newer-log", { format: row.format });
        rows.push(row);
      }
      const log = new Log(storage, rows);
      if (!log.#isWhole()) throw new RangeError("The log has a gap or an unknown event.");
      return accept(log);
    } catch (error) {
      report("unreadable-log", { game }, error);
      return refuse("unreadable-log");
    }
  }

  static exists({ sql }: DurableObjectStorage): boolean {
    return sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'").toArray().length > 0;
  }

  static create(storage: DurableObjectStorage, events: readonly LogEvent[]): Log {
    const row = { format: 1, events };
    storage.transactionSync(() => {
      // An INTEGER PRIMARY KEY is the one kind of key that costs no second row written.
      storage.sql.exec("CREATE TABLE log (seq INTEGER PRIMARY KEY, entry TEXT NOT NULL)");
      insert(storage, row);
    });
    return new Log(storage, [row]);
  }

  get state(): GameState {
    return this.#state;
  }

  get events(): readonly LogEvent[] {
    return this.#events;
  }

  /** The command that this player has already had accepted under this id. */
  commandWithId(player: Player, id: string): Command | undefined {
    return this.#senders.get(player)?.byId.get(id);
  }

  latestCommandOf(player: Player): { at: number; overHttp: boolean } | undefined {
    return this.#senders.get(player);
  }

  /** Memory changes only once the row is written. */
  append({ events, state }: Change, origin?: Origin): Result<null> {
    const row = { ...(events.some((event) => isOfFormat2(event, state)) && { format: 2 }), ...origin, events };
    try {
      insert(this.#storage, row);
    } catch (error) {
      return unavailable("append-failed", error, state.id);
    }
    this.#remember(row);
    this.#state = state;
    return accept(null);
  }

  #remember({ events, by, command, overHttp }: Row): void {
    for (const event of events) this.#events.push(event);
    if (!by) return;
    const byId = this.#senders.get(by)?.byId ?? new Map<string, Command>();
    this.#senders.set(by, { byId, at: events[0]?.at ?? 0, overHttp: overHttp ?? false });
    if (command?.id) byId.set(command.id, command);
  }

  #isWhole(): boolean {
    const mayHaveGaps = this.#state.imported;
    return this.#events.every(({ type, seq }, index) => EVENT_TYPES.has(type) && (mayHaveGaps || seq === index + 1));
  }
}

/** Only these rows are marked, so that after a roll-back every other game still opens. */
const isOfFormat2 = (event: LogEvent, after: GameState): boolean =>
  event.type === "deputised" || event.type === "resumed" || (event.type === "seat-moved" && !after.seats[event.seat]);

function insert({ sql }: DurableObjectStorage, row: Row): void {
  sql.exec("INSERT INTO log (seq, entry) VALUES (?, ?)", row.events[0]?.seq, JSON.stringify(row));
}
