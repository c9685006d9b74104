/** Calls to the player whom a request's key stands for. A refusal ends the request. */
import { refuse } from "@briscola/protocol";
import type { Context } from "hono";
import { isOverLimit } from "../caller.ts";
import { callOwner } from "../calls.ts";
import type { Asker, Routed } from "../player/access.ts";
import type { PlayerObject } from "../player/object.ts";
import { must } from "./refusal.ts";
import { type App, callerWithKey } from "./request.ts";

type Call<T> = (player: DurableObjectStub<PlayerObject>, asker: Asker) => PromiseLike<Routed<T>>;

export const askOwner = async <T>(c: Context<App>, call: Call<T>): Promise<T> =>
  must(await callOwner(c.env, callerWithKey(c).player, call));

/** Any key can store something this way, so there is a rate. */
export async function changeOwner<T>(c: Context<App>, call: Call<T>): Promise<T> {
  if (await isOverLimit(c.env.CHANGES, callerWithKey(c))) must(refuse("too-many-changes"));
  return askOwner(c, call);
}
