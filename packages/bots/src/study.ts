/** The expert's judgement, for reviews. Importing this loads the network's weights. */
export { judge } from "./expert.ts";
export { forecast } from "./forecast.ts";
export type { Judgement } from "./judgement.ts";
