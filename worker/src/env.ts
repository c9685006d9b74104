import type { Game } from "./game/object.ts";
import type { Lobby } from "./lobby/object.ts";

/** The bindings of wrangler.toml, and the operator's optional settings. */
export interface Env {
  readonly ASSETS: Fetcher;
  readonly GAMES: DurableObjectNamespace<Game>;
  readonly LOBBIES: DurableObjectNamespace<Lobby>;
  /** Absent under `briscola serve --no-rate-limit`. */
  readonly NEW_GAMES?: RateLimit;
  readonly IMPORTS?: RateLimit;
  readonly ADMIN_SECRET?: string;
  readonly DELETE_IDLE_DAYS?: string;
}
