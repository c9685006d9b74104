/** Tells the lobby about a public game. Nothing ever waits for it, so a failing lobby harms no game. */
import { freeSeats, partiesOf, publicSeats } from "@briscola/game";
import type { Rules } from "@briscola/protocol";
import { type Env, lobbyFor } from "../env.ts";
import { report } from "../failure.ts";
import { type Entry, FRESH_FOR } from "../lobby/entry.ts";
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

  /** Null for a game that should not be listed: private, over, a rematch that awaits its own, or left by its people. */
  entry(): Entry | null {
    const { state } = this.#log;
    if (!state.rules.public || state.imported || state.status === "finished") return null;
    if (state.holds.some(({ until }) => until === null)) return null;
    const now = Date.now();
    const { absentSince } = this.#audience.presence();
    const lapses = state.holds.flatMap(({ until }) => (until !== null && until > now ? until : []));
    const isAttended =
      this.#audience.isAnyPartyConnected() ||
      state.seats.some((occupant, seat) => occupant?.player && absentSince[seat] === null) ||
      lapses.length > 0;
    if (!isAttended) return null;
    const { id, status, rules, seq, createdAt } = state;
    const listing = { id, status, rules, seats: publicSeats(state), free: freeSeats(state, now).length };
    const parties = [...partiesOf(state)];
    return { listing, seq, createdAt, parties, ...(lapses.length > 0 && { lapsesAt: Math.min(...lapses) }) };
  }

  /** `listedAs` are the rules under which the lobby may know the game, if the host has just changed them. */
  async announce(listedAs: Rules = this.#log.state.rules): Promise<void> {
    const { id, rules } = this.#log.state;
    if (!listedAs.public && !rules.public) return;
    const entry = this.entry();
    const text = JSON.stringify(entry);
    // Saying it again from time to time is what heals a lobby that has lost the entry.
    if (this.#said?.text === text && Date.now() - this.#said.at < FRESH_FOR) return;
    this.#said = { text, at: Date.now() };
    try {
      const sizes = new Set([listedAs.players, rules.players]);
      await Promise.all(
        [...sizes].map((players) => lobbyFor(this.#env, players).note(id, players === rules.players ? entry : null)),
      );
    } catch (error) {
      this.#said = null;
      report("lobby-failed", { game: id }, error);
    }
  }
}
