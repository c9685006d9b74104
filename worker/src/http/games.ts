/** Creating a game, and playing it. */
import { commandSchema, refuse, rulesSchema, SUBPROTOCOL } from "@briscola/protocol";
import { Hono } from "hono";
import { isOverLimit, subprotocolsOf } from "../caller.ts";
import { CALLER_HEADER } from "../game/object.ts";
import { newGameId } from "../random.ts";
import { must, refusalResponse } from "./refusal.ts";
import { type App, body, caller, callerWithKey, callGame, gameId, jsonText, originOf } from "./request.ts";

export const games: Hono<App> = new Hono<App>()
  .post("/games", async (c) => {
    const host = callerWithKey(c);
    const rules = await body(c, rulesSchema);
    if (await isOverLimit(c.env.NEW_GAMES, host)) return refusalResponse(refuse("too-many-games"));
    const id = newGameId();
    const commitment = must(await callGame(c.env, id, (game) => game.create({ id, rules, host: host.player })));
    return c.json({ id, url: `${originOf(c)}/g/${id}`, commitment }, 201);
  })

  .get("/games/:id", async (c) => {
    const { player } = caller(c);
    return jsonText(c, must(await callGame(c.env, gameId(c.req.param("id")), (game) => game.view(player))));
  })

  .post("/games/:id/commands", async (c) => {
    const sender = callerWithKey(c);
    const command = await body(c, commandSchema);
    const id = gameId(c.req.param("id"));
    const mayRepeat = command.id !== undefined;
    return jsonText(c, must(await callGame(c.env, id, (game) => game.command(sender, command), mayRepeat)));
  })

  .get("/games/:id/ws", async (c) => {
    const headers = { upgrade: "websocket", [CALLER_HEADER]: JSON.stringify(caller(c)) };
    const id = gameId(c.req.param("id"));
    const offered = subprotocolsOf(c.req.raw);
    const isUpgrade = c.req.header("upgrade")?.toLowerCase() === "websocket";
    if (!isUpgrade || (offered.length > 0 && !offered.includes(SUBPROTOCOL))) {
      return refusalResponse(refuse("needs-websocket"));
    }
    const answer = await callGame(c.env, id, (game) => game.fetch("https://game/", { headers }));
    // A stub's response has frozen headers.
    const response = new Response(answer.body, answer);
    if (answer.webSocket && offered.length > 0) response.headers.set("sec-websocket-protocol", SUBPROTOCOL);
    return response;
  });
