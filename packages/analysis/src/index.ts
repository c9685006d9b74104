export { reviewGame } from "./review/game.ts";
export type { CardReview, Chances, DealReview, Review, Verdict } from "./review/types.ts";
