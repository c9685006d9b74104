export * from "./cards.ts";
export * from "./deal.ts";
export { handOf } from "./play.ts";
export { LOWEST_BID, multiplierOf } from "./stakes.ts";
export type {
  Auction,
  Bid,
  CommonSight,
  Deal,
  Fault,
  Layout,
  Move,
  Outcome,
  OwnSight,
  Phase,
  Play,
  Sight,
  Trick,
} from "./state.ts";
export * from "./table.ts";
export { beats, playsOf, pointsOfSide, winningPlay } from "./tricks.ts";
