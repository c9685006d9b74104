/** A running game, for our own server, browser and arena. It is not in the published package. */
export { frameFor } from "./frame.ts";
export { MemoryLog, type Origin } from "./log.ts";
export { Session, type Surroundings } from "./session.ts";
