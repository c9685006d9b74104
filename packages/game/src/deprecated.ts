import type { Player } from "./log.ts";
import type { GameState } from "./state.ts";
import { viewForPlayer } from "./view.ts";

/** @deprecated Use `JSON.stringify(viewForPlayer(state, player))`. */
export class ViewWriter {
  viewsOf(state: GameState): (player: Player | null) => string {
    return (player) => JSON.stringify(viewForPlayer(state, player));
  }
}
