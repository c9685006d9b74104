import type { Level, Rules } from "@briscola/protocol";
import { entropyFor, noteSeated } from "../store/games.ts";
import { apiFor } from "../store/identity.ts";
import { nameToSitWith } from "./name.ts";

/**
 * Creates a game, sits down and fills the other seats with bots. Resolves to its id once the cards are dealt.
 * @example const id = await playBots(location.origin, { players: 2 }, "casual");
 */
export async function playBots(server: string, rules: Rules, level: Level): Promise<string> {
  const api = apiFor(server);
  const { id, commitment } = await api.createGame(rules);
  await api.send(id, { type: "sit", name: nameToSitWith(), entropy: entropyFor(server, id, commitment) });
  noteSeated(server, id, true);
  await api.send(id, { type: "fill", level });
  return id;
}

/** Creates a table that waits for friends and for its host's start. Resolves to its id. */
export const hostTable = async (server: string, rules: Rules): Promise<string> =>
  (await apiFor(server).createGame({ ...rules, start: "host" })).id;
