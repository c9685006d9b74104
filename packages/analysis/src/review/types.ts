/** A review is plain JSON. Every chance runs from 0 to 1, and counts a draw as a share: half, between two sides. */
import type { Card, Seat } from "@briscola/rules";

export interface Review {
  /** Every deal whose cards the record shows, in order, less any that ended before trumps were known. */
  readonly deals: readonly DealReview[];
}

export interface DealReview {
  /** As in a view: from 1, counting every shuffle. */
  readonly number: number;
  /**
   * The seats of each side. `chances` and `verdicts` go by this order. In Chiamata the caller's side is first.
   * @example [[0, 2], [1, 3]]
   */
  readonly sides: readonly (readonly Seat[])[];
  /** After the `dealt` event and after each move. In Chiamata they start at the call, when there are sides. */
  readonly chances: readonly Chances[];
  /** Every card played, in order. */
  readonly cards: readonly CardReview[];
  readonly verdicts: readonly Verdict[];
}

/** As judged by someone who sees every hand, but not into the stock. */
export interface Chances {
  /** The event after which they hold. */
  readonly seq: number;
  /** They sum to 1. */
  readonly bySide: readonly number[];
}

/** A card played, judged only on what its player could know. */
export interface CardReview {
  /** Of the `played` event. */
  readonly seq: number;
  readonly seat: Seat;
  readonly card: Card;
  /** The card played, unless another was better. */
  readonly best: Card;
  /** The chance of winning given up by not playing `best`. Never negative. */
  readonly cost: number;
  /** Whether the cost is both large and beyond the noise of the estimate. */
  readonly isMistake: boolean;
  /** Every card that could be played, the best first, with the side's chance as the player could reckon it. */
  readonly options: readonly { readonly card: Card; readonly chance: number }[];
}

/**
 * Why a side ended where it did: `result = par + cards + play`.
 * @example { result: 1, par: 0.5, cards: 0.62, play: -0.12 } // won by its cards, despite the worse play
 */
export interface Verdict {
  /** 1 for a win and 0 for a loss. If the game stopped in mid-deal, the last chance. */
  readonly result: number;
  /** An even share: a half, or a third among three. */
  readonly par: number;
  /** What the deal and the draws gave or took. */
  readonly cards: number;
  /** What the other sides' choices gave away, less what its own did. */
  readonly play: number;
}
