/** Views as JSON text, for telling a whole table of one state. */
import { commonSightOf, ownSightOf } from "@briscola/rules";
import type { Player } from "./log.ts";
import { type GameState, seatOf } from "./state.ts";
import { commonPart, ownPart } from "./view.ts";

/** An object's JSON without its braces. */
const fieldsOf = (part: object): string => JSON.stringify(part).slice(1, -1);

/**
 * Gives `viewForPlayer` as JSON. Most of a view is the same for everyone, and is written only once.
 * @example players.map(viewWriter(state))
 */
export function viewWriter(state: GameState): (player: Player | null) => string {
  const { deal } = state;
  const common = fieldsOf(commonPart(state));
  const commonSight = deal && fieldsOf(commonSightOf(deal));
  return (player) => {
    const you = seatOf(state, player);
    const sight = deal && `{"number":${state.shuffles},${commonSight},${fieldsOf(ownSightOf(deal, you))}}`;
    return `{${common},${fieldsOf(ownPart(state, you, player))},"deal":${sight}}`;
  };
}
