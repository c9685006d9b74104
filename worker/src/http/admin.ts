/** The operator's one route. Until a secret is set, it isn't there. */
import { refuse } from "@briscola/protocol";
import { Hono } from "hono";
import { bearerOf, hashOf } from "../caller.ts";
import { callGame } from "../calls.ts";
import { must, refusalResponse } from "./refusal.ts";
import { type App, gameId } from "./request.ts";

export const admin: Hono<App> = new Hono<App>().delete("/admin/games/:id", async (c) => {
  if (!c.env.ADMIN_SECRET) return refusalResponse(refuse("no-such-route"));
  // Comparing hashes keeps the time taken from telling anything about the secret.
  if (hashOf(bearerOf(c.req.raw) ?? "") !== hashOf(c.env.ADMIN_SECRET)) return refusalResponse(refuse("wrong-secret"));
  must(await callGame(c.env, gameId(c.req.param("id")), (game) => game.erase(), false));
  return c.body(null, 204);
});
