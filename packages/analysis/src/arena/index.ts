/** The part of the package that needs Node. */
export { progressOf } from "../progress.ts";
export { runArena, type Standing } from "./arena.ts";
export { ContestantError, loadContestant } from "./contestant.ts";
