/** Finding strangers to play with. */
import { type Lobby, quickPlaySchema, refuse } from "@briscola/protocol";
import { TABLE_SIZES } from "@briscola/rules";
import { Hono } from "hono";
import { isOverLimit } from "../caller.ts";
import { lobbyFor } from "../env.ts";
import { report } from "../failure.ts";
import { must, refusalResponse } from "./refusal.ts";
import { type App, body, callerWithKey, originOf } from "./request.ts";

export const lobby: Hono<App> = new Hono<App>()
  .get("/lobby", async (c) => {
    const answers = await Promise.allSettled(TABLE_SIZES.map((players) => lobbyFor(c.env, players).list()));
    const shards = answers.flatMap((answer): Lobby[] => {
      if (answer.status === "fulfilled") return [JSON.parse(answer.value)];
      report("lobby-failed", {}, answer.reason);
      return [];
    });
    if (shards.length === 0) return refusalResponse(refuse("unavailable"));
    return c.json({ open: shards.flatMap(({ open }) => open), playing: shards.flatMap(({ playing }) => playing) });
  })

  .post("/quick-play", async (c) => {
    const seeker = callerWithKey(c);
    const { players } = await body(c, quickPlaySchema);
    if (await isOverLimit(c.env.NEW_GAMES, seeker)) return refusalResponse(refuse("too-many-games"));
    const id = must(await lobbyFor(c.env, players).quickPlay(players, seeker.player));
    return c.json({ id, url: `${originOf(c)}/g/${id}` });
  });
