import { PlayerApi } from "@briscola/client";
import { apiFor, load, playedGames } from "@briscola/widget/shell";
import { SERVER } from "../site.ts";

/** Null for a visitor who has neither played nor signed in: asking about them would cost the host a request for nothing. */
export const ownPlayer = (): PlayerApi | null =>
  playedGames(SERVER).length > 0 || load("signed-in") === true ? new PlayerApi(apiFor(SERVER)) : null;
