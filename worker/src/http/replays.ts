/** Records going out and coming in. */
import { LIMITS, parse, refuse, replayQuerySchema } from "@briscola/protocol";
import { Hono } from "hono";
import { isOverLimit } from "../caller.ts";
import { callGame } from "../calls.ts";
import { newGameId } from "../random.ts";
import { must, refusalResponse } from "./refusal.ts";
import { type App, bodyBytes, caller, gameId, jsonText, originOf } from "./request.ts";

export const replays: Hono<App> = new Hono<App>()
  .get("/games/:id/replay", async (c) => {
    const { player } = caller(c);
    const id = gameId(c.req.param("id"));
    const { at, seat } = must(parse(replayQuerySchema, c.req.query()));
    if (at !== undefined || seat !== undefined) {
      return jsonText(c, must(await callGame(c.env, id, (game) => game.viewAt(at ?? Infinity, seat ?? null, player))));
    }

    const { json, isFinal } = must(await callGame(c.env, id, (game) => game.record()));
    if (!isFinal) return jsonText(c, json);
    // A finished record never changes, so its id and length say all that a hash would.
    const etag = `"${id}-${json.length}"`;
    c.header("cache-control", "public, max-age=300");
    c.header("etag", etag);
    return c.req.header("if-none-match")?.includes(etag) ? c.body(null, 304) : jsonText(c, json);
  })

  .post("/replays", async (c) => {
    const importer = caller(c);
    const file = await bodyBytes(c, LIMITS.recordBytes);
    if (await isOverLimit(c.env.IMPORTS, importer)) return refusalResponse(refuse("too-many-imports"));
    const id = newGameId();
    // Checking a record takes more CPU time than a free Worker has, so the object does it.
    must(await callGame(c.env, id, (game) => game.import(id, file)));
    return c.json({ id, url: `${originOf(c)}/r/${id}` }, 201);
  });
