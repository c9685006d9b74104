import type { GameObject } from "./game/object.ts";
import type { LobbyObject } from "./lobby/object.ts";

/** The bindings of wrangler.toml, and the operator's optional settings. */
export interface Env {
  readonly ASSETS: Fetcher;
  readonly GAMES: DurableObjectNamespace<GameObject>;
  readonly LOBBIES: DurableObjectNamespace<LobbyObject>;
  /** Absent under `briscola serve --no-rate-limit`. */
  readonly NEW_GAMES?: RateLimit;
  readonly IMPORTS?: RateLimit;
  readonly ADMIN_SECRET?: string;
  readonly DELETE_IDLE_DAYS?: string;
}
