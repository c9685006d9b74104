/**
 * Calls to objects. They run one way only: the Worker calls games and the lobby, and games call the lobby. Cloudflare
 * counts an object's call from the newest request that it has in hand, so any circle soon gets too deep.
 */
import type { Env } from "./env.ts";
import type { GameObject } from "./game/object.ts";
import type { LobbyObject } from "./lobby/object.ts";

export const LOBBY = "lobby";

type Call<O extends Rpc.DurableObjectBranded, T> = (stub: DurableObjectStub<O>) => T;

/** What is safe to repeat is tried once more if the platform says that may help, on a new stub. */
async function callObject<O extends Rpc.DurableObjectBranded, T>(
  namespace: DurableObjectNamespace<O>,
  name: string,
  call: Call<O, T>,
  mayRepeat: boolean,
): Promise<Awaited<T>> {
  try {
    return await call(namespace.getByName(name));
  } catch (error) {
    const { retryable, overloaded } = Object(error) as { retryable?: boolean; overloaded?: boolean };
    if (!mayRepeat || !retryable || overloaded) throw error;
    return await call(namespace.getByName(name));
  }
}

export const callGame = <T>(env: Env, id: string, call: Call<GameObject, T>, mayRepeat = true): Promise<Awaited<T>> =>
  callObject(env.GAMES, id, call, mayRepeat);

export const callLobby = <T>(env: Env, call: Call<LobbyObject, T>): Promise<Awaited<T>> =>
  callObject(env.LOBBIES, LOBBY, call, true);
