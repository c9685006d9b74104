/** The faces that partners pull, at four and six. Each names what the seat holds, truly or not. */
export const SIGNALS = ["ace", "three", "re", "cavallo", "fante", "low-trump", "no-trumps", "carichi"] as const;
export type Signal = (typeof SIGNALS)[number];

/** Spoken aloud about the trick in hand. */
export const TABLE_WORDS = ["liscio", "carico", "strozza", "briscola"] as const;
export const COURTESIES = ["hello", "good-luck", "well-played", "oops", "thanks", "good-game"] as const;

/** All that can be said at a table. There is no free text, since children play. */
export const PHRASES: readonly [...typeof TABLE_WORDS, ...typeof COURTESIES] = [...TABLE_WORDS, ...COURTESIES];
export type Phrase = (typeof PHRASES)[number];
