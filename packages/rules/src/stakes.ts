/** What a bid in Chiamata promises and is worth. Apart from the variant, since a table shows bids without running it. */

export const LOWEST_BID = 61;

/**
 * What `multipliers` makes of a bid.
 * @example multiplierOf(81) // 3
 */
export const multiplierOf = (points: number): number => Math.min(5, 1 + Math.floor((points - LOWEST_BID) / 10));
