import type { Players } from "@briscola/rules";
import { apiFor } from "@briscola/widget/shell";
import { SERVER } from "../site.ts";

/** Holds a seat at a public table, and gives its address. */
export const quickPlay = async (players: Players): Promise<string> =>
  `/g/${(await apiFor(SERVER).quickPlay(players)).id}`;
