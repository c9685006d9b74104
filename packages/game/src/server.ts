/** What only our own server needs. It is not in the published package, and so is promised to nobody. */
export { decideReturn, needsResuming, nextDeputy } from "./decide/attendance.ts";
export { conclude } from "./decide/decision.ts";
export { quickTable } from "./decide/strangers.ts";
