/** What a bid in Chiamata promises and is worth. Apart from the auction, since a table shows bids without running it. */

export const LOWEST_BID = 61;
/** All the points that there are, and so the highest bid. */
export const PACK_POINTS = 120;

/**
 * What `multipliers` makes of a bid.
 * @example multiplierOf(81) // 3
 */
export const multiplierOf = (points: number): number => Math.min(5, 1 + Math.floor((points - LOWEST_BID) / 10));
