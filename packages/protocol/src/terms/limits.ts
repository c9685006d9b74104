/** Every limit is far above what a table of people needs. docs/fairness.md lists them. */
export const LIMITS = {
  /** Of a request's body or a socket's frame. */
  messageBytes: 4096,
  recordBytes: 2 * 1024 * 1024,
  recordEvents: 10_000,
  /** Of arrays and objects within each other. */
  nesting: 8,
  /** As a reader counts them, so that a flag or a family emoji is one. */
  nameCharacters: 24,
  /** Bounds a name whose few characters are piled with accents. */
  nameBytes: 128,
  messagesPerSecond: 100,
  /** A program may play a long game flat out before the rate above holds it back. */
  messageBurst: 500,
  socketsPerPlayer: 8,
  spectators: 1000,
  talkPerSeatAndDeal: 30,
  talkPerGame: 2000,
  seatChanges: 500,
  seatRequests: 50,
  shuffles: 200,
} as const;
