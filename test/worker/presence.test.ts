import { PATIENCE } from "@briscola/protocol";
import { expect, test } from "vitest";
import { newKey, refusal, setClock, TestTable, until } from "./support.ts";

const handOver = { type: "hand-over", seat: 1 };

async function seatedBySocket() {
  setClock(Date.now());
  const table = await TestTable.create({ players: 2 }, 0);
  const sockets = [await table.connect(0), await table.connect(1)];
  for (const socket of sockets) await socket.send({ type: "sit", name: "Ada" });
  return [table, ...sockets];
}

test("the table hears who comes and goes, and none of it is logged", async () => {
  const [table, ada, bea] = await seatedBySocket();
  const rows = await table.rows();
  await table.connect();
  await bea.close();
  await until(() =>
    expect(ada.last).toMatchObject({ events: [], presence: { absentSince: [null, Date.now()], watching: 1 } }),
  );
  await table.connect(1);
  await until(() => expect(ada.last.presence.absentSince).toEqual([null, null]));
  expect(await table.rows()).toEqual(rows);
});

test("a player who reconnects before the old socket has closed has one seat, and is never shown absent", async () => {
  const [table, ada, ghost] = await seatedBySocket();
  const bea = await table.connect(1);
  await table.evict();
  await ghost.close();
  await ada.send({ type: "say", phrase: "hello" });
  expect(bea.last.view.you).toBe(1);
  expect(ada.frames.flatMap(({ presence }) => presence.absentSince).filter(Boolean)).toEqual([]);
  expect(ada.last.presence.watching).toBe(0);
});

test("two minutes of absence are counted across hibernation", async () => {
  const [table, ada, bea] = await seatedBySocket();
  setClock(Date.now() + 600_000);
  await bea.close();
  setClock(Date.now() + PATIENCE.absence - 1);
  await table.evict();
  expect(refusal(await ada.send(handOver))).toBe("frame illegal/too-soon");
  setClock(Date.now() + 1);
  await table.evict();
  expect((await ada.send(handOver)).view.seats[1].standIn).toBe("absent");
});

test("a socket whose heartbeat has stopped is found out, and a newcomer can then get the seat", async () => {
  const [table, ada, bea] = await seatedBySocket();
  await bea.sendRaw("ping");
  table.keys.push(newKey());
  expect(refusal(await table.send(2, { type: "ask-seat", seat: 1 }))).toBe("409 illegal/seat-connected");
  setClock(Date.now() + 600_000);
  const newcomer = await table.connect(2);
  const [{ request }] = (await newcomer.send({ type: "ask-seat", seat: 1 })).view.requests;
  await ada.send({ type: "answer", request, approve: true });
  await until(() => expect(newcomer.last).toMatchObject({ view: { you: 1 }, presence: { absentSince: [null, null] } }));
});

test("a program that plays over HTTP alone is present as long as it moves in time", async () => {
  setClock(Date.now());
  const table = await (await TestTable.create({ players: 2 })).playUntil(({ deal }) => deal.turn === 0);
  setClock(Date.now() + 3_600_000);
  expect(refusal(await table.send(0, handOver))).toBe("409 illegal/seat-connected");
  await table.playUntil(({ deal }) => deal.turn === 1);
  expect((await table.connect()).last.presence.absentSince).toEqual([null, null]);
  setClock(Date.now() + PATIENCE.absence + 10_000);
  expect((await table.send(0, handOver)).status).toBe(200);
});

test("a socket that is being played on needs no heartbeat", async () => {
  const table = await TestTable.create({ players: 2 });
  const socket = await table.connect(0);
  await socket.sendRaw("ping");
  setClock(Date.now() + 80_000);
  await socket.send({ type: "say", phrase: "hello" });
  await table.evict();
  setClock(Date.now() + 80_000);
  expect((await table.connect()).last.presence.absentSince[0]).toBeNull();
});
