import { expect } from "vitest";
import { newKey, quickPlay, request, TestTable } from "../support.ts";

export const me = async (key) => (await request("/api/me", { key })).json;
export const history = async (key) => (await request("/api/me/games", { key })).games;
export const configure = (key, body) => request("/api/me", { key, body, method: "PATCH" });
export const post = (key, path, body = {}) => request(`/api/me/${path}`, { key, body });
export const remove = (key, path = "") => request(`/api/me${path}`, { key, method: "DELETE" });
export const ladder = async (pool) => (await request(`/api/ladders/${pool}`)).players;

/** Signs a second device in by a pairing code, and gives its key. */
export async function pair(key, second = newKey()) {
  const { code } = await post(key, "pairing-codes");
  expect((await post(second, "sign-in", { code, device: "Tablet" })).status).toBe(200);
  return second;
}

async function seated(id, keys, names) {
  const table = new TestTable(id, keys);
  for (const seat of keys.keys()) await table.send(seat, { type: "sit", name: names[seat] ?? `Player ${seat}` });
  return table;
}

export async function privateGame(keys, { names = [], ...rules } = {}) {
  return seated(
    (await request("/api/games", { key: keys[0], body: { players: keys.length, ...rules } })).id,
    keys,
    names,
  );
}

export async function quickGame(keys, { players = keys.length, names = [] } = {}) {
  const links = [];
  for (const key of keys) links.push(await quickPlay(key, players));
  expect(new Set(links.map(({ id }) => id)).size).toBe(1);
  return seated(links[0].id, keys, names);
}

/** Gives what the game meant for the first player, once all have been told. */
export async function lostBy(seat, table) {
  expect((await table.send(seat, { type: "resign" })).json.error).toBeUndefined();
  const { json } = await request(`/api/me/games/${table.id}`, { key: table.keys[0] });
  expect(json.error).toBeUndefined();
  return json;
}

/** Ten rated wins, which take a rating out of its provisional state. */
export async function establish(key, name) {
  for (let game = 0; game < 10; game++) await lostBy(1, await quickGame([key, newKey()], { names: [name] }));
}

export const deviceOf = async (key) => (await me(key)).devices.find(({ current }) => current).id;

export async function signOut(key, { by }) {
  expect((await remove(by, `/devices/${await deviceOf(key)}`)).status).toBe(204);
}
