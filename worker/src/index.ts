export { GameObject as Game } from "./game/object.ts";
export { app as default } from "./http/app.ts";
export { LobbyObject as Lobby } from "./lobby/object.ts";
