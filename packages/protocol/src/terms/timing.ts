/** The most milliseconds that a browser spends showing each thing. The clock starts only after them. */
export const PACE = {
  deal: 1500,
  botMove: 800,
  /** A full trick stays in sight, is collected, and the seats draw. */
  trick: 1800,
  /** The result of a deal that another follows. */
  dealOver: 10_000,
} as const;

/** How long, in milliseconds, the table waits for people. */
export const PATIENCE = {
  /** Before the others may hand a disconnected seat to a bot, at a table with no clock. */
  absence: 120_000,
  /** For a quick-play seat to be taken, or returned to, before it goes to someone else. */
  hold: 20_000,
  /** Before a guest may act for a host who has left the waiting room. */
  host: 30_000,
  /** Before a table that never started is deleted. */
  start: 7 * 24 * 3_600_000,
} as const;
