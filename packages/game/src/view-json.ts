/** Views as JSON text, for telling a whole table of one state after another. */
import { commonSightOf, type Deal, ownSightOf, type Trick } from "@briscola/rules";
import type { Player } from "./log.ts";
import { type GameState, seatOf } from "./state.ts";
import { movingPart, ownPart, STANDING, standingPart } from "./view.ts";

/** The JSON of an object or an array, without its brackets. */
const contentOf = (part: object): string => JSON.stringify(part).slice(1, -1);

/**
 * Gives `viewForPlayer` as JSON. Most of a view is the same for every viewer, and as it was a move ago, so it is written
 * once. States are never changed in place, so the same object means the same text.
 * @example players.map(writer.viewsOf(state))
 */
export class ViewWriter {
  #standing: { state: GameState; text: string } | null = null;
  #tricks: { last: Trick | undefined; text: string } = { last: undefined, text: "" };

  viewsOf(state: GameState): (player: Player | null) => string {
    const { deal } = state;
    const common = `${this.#standingOf(state)},${contentOf(movingPart(state))}`;
    const commonSight = deal && `"number":${state.shuffles},${this.#commonSightOf(deal)}`;
    return (player) => {
      const you = seatOf(state, player);
      const sight = deal && `{${commonSight},${contentOf(ownSightOf(deal, you))}}`;
      return `{${common},${contentOf(ownPart(state, you, player))},"deal":${sight}}`;
    };
  }

  #standingOf(state: GameState): string {
    const known = this.#standing;
    if (known && STANDING.every((field) => known.state[field] === state[field])) return known.text;
    this.#standing = { state, text: contentOf(standingPart(state)) };
    return this.#standing.text;
  }

  #commonSightOf(deal: Deal): string {
    const sight = commonSightOf(deal);
    return `${contentOf({ ...sight, tricks: undefined })},"tricks":[${this.#tricksOf(sight.tricks)}]`;
  }

  /** A trick's object stands for all the tricks up to it, since it is only ever added to one list. */
  #tricksOf(tricks: readonly Trick[]): string {
    const known = this.#tricks;
    const last = tricks.at(-1);
    if (last === known.last) return known.text;
    const isOneMore = known.last !== undefined && known.last === tricks.at(-2);
    this.#tricks = { last, text: isOneMore ? `${known.text},${JSON.stringify(last)}` : contentOf(tricks) };
    return this.#tricks.text;
  }
}
