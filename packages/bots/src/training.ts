/** What a trainer of the two-player network needs. */

export { perfectMargin } from "./duel/endgame.ts";
export { FeatureEncoder } from "./duel/features.ts";
export { HALF, opening } from "./duel/game.ts";
export { Features } from "./duel/inputs.ts";
export { chanceOf, Network, SHAPE, type Weights } from "./duel/network.ts";
export { packWeights, unpackWeights } from "./duel/packing.ts";
export type { Code } from "./position/codes.ts";
export type { Position } from "./position/position.ts";
