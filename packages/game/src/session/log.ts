import type { Command } from "@briscola/protocol";
import { accept, type Result } from "@briscola/protocol/terms";
import type { Change } from "../decide/decision.ts";
import type { LogEvent, Player } from "../log.ts";
import type { GameState } from "../state.ts";

/** The command that a change answers. */
export interface Origin {
  readonly by: Player;
  readonly command: Command;
  readonly overHttp?: true;
}

/** One player's accepted commands: those with an id, and when and how the latest came. */
interface Sent {
  readonly byId: Map<string, Command>;
  readonly at: number;
  readonly overHttp: boolean;
}

/** A game's events and the state that they lead to. A log that lasts stores each change before it passes it on to this. */
export class MemoryLog {
  readonly #events: LogEvent[] = [];
  readonly #sent = new Map<Player, Sent>();
  #state: GameState;

  /** @param past the changes that led to `state`, if they are known */
  constructor(state: GameState, past: readonly (Pick<Change, "events"> & Partial<Origin>)[] = []) {
    this.#state = state;
    for (const change of past) this.#remember(change.events, change);
  }

  get state(): GameState {
    return this.#state;
  }

  get events(): readonly LogEvent[] {
    return this.#events;
  }

  /** The command that this player has already had accepted under this id. */
  commandWithId(player: Player, id: string): Command | undefined {
    return this.#sent.get(player)?.byId.get(id);
  }

  latestCommandOf(player: Player): { at: number; overHttp: boolean } | undefined {
    return this.#sent.get(player);
  }

  append({ events, state }: Change, origin?: Origin): Result<null> {
    this.#remember(events, origin);
    this.#state = state;
    return accept(null);
  }

  #remember(events: readonly LogEvent[], { by, command, overHttp }: Partial<Origin> = {}): void {
    for (const event of events) this.#events.push(event);
    if (!by) return;
    const byId = this.#sent.get(by)?.byId ?? new Map<string, Command>();
    this.#sent.set(by, { byId, at: events[0]?.at ?? 0, overHttp: overHttp ?? false });
    if (command?.id) byId.set(command.id, command);
  }
}
