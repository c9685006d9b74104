/** Tells the lobby about a public game. Nothing ever waits for it, so a failing lobby harms no game. */
import { freeSeats, partiesOf, publicSeats } from "@briscola/game";
import { PATIENCE } from "@briscola/protocol";
import { callLobby } from "../calls.ts";
import type { Env } from "../env.ts";
import { report } from "../failure.ts";
import { type Entry, FRESH_FOR, type Note } from "../lobby/entry.ts";
import type { Audience } from "./audience.ts";
import type { Log } from "./log.ts";

export class Herald {
  readonly #env: Env;
  readonly #log: Log;
  readonly #audience: Audience;
  #said: { text: string; at: number } | null = null;

  constructor(env: Env, log: Log, audience: Audience) {
    this.#env = env;
    this.#log = log;
    this.#audience = audience;
  }

  /** Null for a game that should not be listed: private, over, a rematch that awaits its own, or left in mid-play. */
  entry(): Entry | null {
    const { state } = this.#log;
    if (!state.rules.public || state.imported || state.status === "finished") return null;
    if (state.holds.some(({ until }) => until === null)) return null;
    const now = Date.now();
    const { absentSince } = this.#audience.presence();
    const lapses = state.holds.flatMap(({ until }) => (until !== null && until > now ? until : []));
    const departures = absentSince.filter((since) => since !== null);
    const isAttended =
      this.#audience.isAnyPartyConnected() ||
      state.seats.some((occupant, seat) => occupant?.player && absentSince[seat] === null);
    if (!isAttended && state.status === "playing") return null;
    const { id, status, rules, seq, createdAt } = state;
    return {
      listing: { id, status, rules, seats: publicSeats(state), free: freeSeats(state, now).length },
      seq,
      createdAt,
      parties: [...partiesOf(state)],
      ...(status === "waiting" && { lapses, leavers: departures.map((since) => since + PATIENCE.hold) }),
      ...(!isAttended && { emptyFrom: Math.max(state.at, ...lapses, ...departures) }),
    };
  }

  /** `wasPublic`: the host has just made the table private. */
  async announce(wasPublic = false): Promise<void> {
    const { id, rules } = this.#log.state;
    if (!wasPublic && !rules.public) return;
    const entry = this.entry();
    const text = JSON.stringify(entry);
    // Saying it again from time to time is what heals a lobby that has lost the entry.
    if (this.#said?.text === text && Date.now() - this.#said.at < FRESH_FOR) return;
    this.#said = { text, at: Date.now() };
    if (!(await tellLobby(this.#env, { id, entry }))) this.#said = null;
  }
}

/** Resolves to whether the lobby has heard. */
export const tellLobby = (env: Env, note: Note): Promise<boolean> =>
  callLobby(env, (lobby) => lobby.note([note])).then(
    () => true,
    (error: unknown) => {
      report("lobby-failed", { game: note.id }, error);
      return false;
    },
  );
