/** A waiting room outlives its host, and a seat its key. */
import { PATIENCE } from "@briscola/protocol";
import { expect, test } from "vitest";
import { newKey, refusal, setClock, TestTable, until } from "./support.ts";

async function room(rules, names) {
  setClock(Date.now());
  const table = await TestTable.create({ ...rules, start: "host" }, 0);
  table.keys.push(newKey(), newKey());
  const sockets = [];
  for (const [seat, name] of names.entries()) {
    sockets.push(await table.connect(seat));
    if (name) await sockets[seat].send({ type: "sit", name });
  }
  return [table, ...sockets];
}

test.each(["Anna", null])("a guest acts for a host (%s) who has gone, until the host is back", async (name) => {
  const [table, host, bea, ciro] = await room({ players: 4 }, [name, "Bea", "Ciro"]);
  await host.close();
  await until(async () => expect(await table.alarm()).toBe(Date.now() + PATIENCE.host));
  expect(refusal(await bea.send({ type: "fill" }))).toBe("frame not-host/not-host");
  await table.ringOnTime();
  await until(() => expect([bea, ciro].map(({ last }) => last.view.hosting)).toEqual([true, undefined]));

  await bea.close();
  await until(async () => expect(await table.alarm()).toBe(Date.now() + PATIENCE.host));
  await table.ringOnTime();
  expect((await ciro.send({ type: "add-bot" })).view.hosting).toBe(true);
  expect((await table.send(0, { type: "add-bot" })).status).toBe(name ? 409 : 200);

  expect((await table.connect(0)).last.view.hosting).toBe(true);
  expect(refusal(await ciro.send({ type: "start" }))).toBe("frame not-host/not-host");
});

test("whoever comes to a room that its host has left can get the game going", async () => {
  const [table, host] = await room({ players: 2, public: true }, ["Anna"]);
  await host.close();
  const bea = await table.connect(1);
  await bea.send({ type: "sit", name: "Bea" });
  await table.ringOnTime();
  for (const command of [{ type: "remove", seat: 0 }, { type: "fill" }, { type: "start" }]) await bea.send(command);
  expect(bea.last.view.status).toBe("playing");
});

test("a rematch's held seat can be asked for with a new key, and the host's rights go with it", async () => {
  const table = await TestTable.create({ players: 2 });
  await table.send(0, { type: "resign" });
  const next = new TestTable((await table.send(0, { type: "rematch" })).view.rematch.game, [...table.keys, newKey()]);
  await next.send(1, { type: "sit", name: "Bea" });
  const [{ request }] = (await next.send(2, { type: "ask-seat", seat: 0 })).view.requests;
  await next.send(1, { type: "answer", request, approve: true });
  await next.evict();
  expect((await next.get(2)).view).toMatchObject({ hosting: true, holds: [{ name: "Player 0", yours: true }] });
  expect(refusal(await next.send(0, { type: "sit", name: "Old" }))).toBe("409 table-full/table-full");
  expect((await next.send(2, { type: "sit", name: "Anna" })).view).toMatchObject({ you: 0, status: "playing" });
});

test("two who ask for one seat are told apart, and both requests end when its owner returns", async () => {
  const [table, anna, bea] = await room({ players: 2 }, ["Anna", "Bea"]);
  await bea.send({ type: "say", phrase: "hello" });
  await anna.close();
  const ask = async (key) => (await table.send(key, { type: "ask-seat", seat: 0 })).seq;
  const asked = [await ask(2), await ask(3)];
  expect((await table.get(1)).view.requests.map(({ request }) => request)).toEqual(asked);
  const back = await table.connect(0);
  await until(() => expect(back.last.view.requests).toBeUndefined());

  await back.close();
  const [request] = [await ask(2), await ask(3)];
  await bea.send({ type: "answer", request, approve: true });
  expect([(await table.get(2)).view.you, (await table.get(3)).view.you]).toEqual([0, null]);
});
