/** What only our own server needs. It is not in the published package, and so is promised to nobody. */
export { quickTable } from "./decide/strangers.ts";
export { endOf, type FinalSeat, type GameEnded, knownSince } from "./ended.ts";
export { NO_HOST } from "./state.ts";
