export { beginner } from "./levels/beginner.ts";
export { casual } from "./levels/casual.ts";
export { loadBot } from "./levels/load.ts";
export type { Policy } from "./levels/policy.ts";
export { type Random, seededRandom, shuffle } from "./random.ts";
