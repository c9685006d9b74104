export { Game } from "./game/object.ts";
export { app as default } from "./http/app.ts";
export { Lobby } from "./lobby/object.ts";
