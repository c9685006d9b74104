export * from "./cards.ts";
export { LOWEST_BID, multiplierOf } from "./chiamata.ts";
export * from "./deal.ts";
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
export { beats, handOf, playsOf, pointsOfSide, winningPlay } from "./tricks.ts";
