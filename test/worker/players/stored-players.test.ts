/** Every player that a release stored opens whole, and plays on. The fixtures are never edited, only added to. */
import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { newKey, request } from "../support.ts";
import { ladder, lostBy, post, quickGame } from "./support.ts";

const fixtures = Object.entries(import.meta.glob("../../promises/players/*.json", { eager: true, import: "default" }));

test.each(fixtures)("%s", async (_, { keys, code, objects, exported, ladder: players }) => {
  for (const { binding, name, pairs } of objects) {
    const stub = env[binding].getByName(name);
    await runInDurableObject(stub, (_, { storage }) => storage.put(pairs));
    await evictDurableObject(stub);
  }
  expect((await request("/api/me/export", { key: keys[1] })).json).toMatchObject(exported);
  expect(await ladder("briscola-2")).toMatchObject(players);

  const key = newKey();
  expect((await post(key, "sign-in", { code })).id).toBe(exported.me.id);
  expect((await lostBy(1, await quickGame([key, newKey()]))).game.rating.before).toBe(players[0].rating);
});
