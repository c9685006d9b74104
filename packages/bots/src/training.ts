/** What a trainer of the two-player network needs. */
export type { Code } from "./codes.ts";
export { perfectMargin } from "./duel/endgame.ts";
export { Describer } from "./duel/features.ts";
export { Features } from "./duel/inputs.ts";
export { chanceOf, Network, SHAPE, type Weights } from "./duel/network.ts";
export { packWeights, unpackWeights } from "./duel/packing.ts";
export { Position } from "./position.ts";
