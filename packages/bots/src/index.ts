export { beginner } from "./beginner.ts";
export { casual } from "./casual.ts";
export { loadBot } from "./levels.ts";
export type { Policy } from "./policy.ts";
export { type Random, seededRandom, shuffle } from "./random.ts";
