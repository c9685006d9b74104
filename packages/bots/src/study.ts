/** The expert's judgement, for reviews. Importing this loads the network's weights. */
export { observeDeal } from "./knowledge/observation.ts";
export { judge } from "./levels/expert.ts";
export { forecast } from "./search/forecast.ts";
export type { Judgement } from "./search/judgement.ts";
