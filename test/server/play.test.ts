import { once } from "node:events";
import { verifyRecord } from "@briscola/game";
import { frameSchema } from "@briscola/protocol";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { newPlayer, playOverHttp, playOverSocket, seatPeople } from "../support/players.ts";
import { startServer } from "../support/server.ts";
import { storedGames } from "../support/storage.ts";

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test.each([
  [{ players: 2 }, 40],
  [{ players: 3 }, 39],
  [{ players: 4, partnersShowHands: true }, 40],
  [{ players: 6 }, 36],
  [{ players: 5, deals: 3 }, 120],
])("sockets play %j to the end, and the record agrees with what each saw", async (rules, cards) => {
  const people = Array.from({ length: rules.players }, () => newPlayer(server.url));
  const { id } = await people[0].createGame(rules);
  const heard = await Promise.all(people.map((api) => playOverSocket(api, id)));

  const record = await people[0].record(id);
  const plays = record.events.filter(({ type }) => type === "played");
  expect(plays).toHaveLength(cards);
  expect(verifyRecord(record).value.fairness).toEqual({ verdict: "fair", deals: rules.deals ?? 1 });
  for (const frames of heard) {
    const { seq, view } = frames.at(-1);
    expect(frames.map((frame) => frameSchema.parse(frame))).toEqual(frames);
    expect(frames.flatMap(({ events }) => events).filter(({ type }) => type === "played")).toEqual(plays);
    expect(await newPlayer(server.url).viewAt(id, seq, view.you)).toEqual({ seq, view });
  }
});

test("a card is read alike over a socket, where its schema is compiled, and over HTTP", async () => {
  const { id, people } = await seatPeople(server.url, { players: 2 });
  const mover = people[(await people[0].game(id)).view.deal.turn];
  const { card } = (await mover.game(id)).view.legal[0];
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/games/${id}/ws`, [
    "briscola.v1",
    `key.${mover.key}`,
  ]);
  await once(socket, "message");
  async function overSocket(command) {
    socket.send(JSON.stringify(command));
    return JSON.parse((await once(socket, "message"))[0]);
  }
  const overHttp = (command) => mover.send(id, command).catch(({ refusal }) => ({ error: refusal }));

  for (const flaw of [{ card: "8d" }, { card: undefined }, { seat: 0 }, { move: -1 }, { move: 0.5 }, { id: "" }]) {
    const command = { type: "play", card, ...flaw };
    const { error } = await overSocket(command);
    expect(error.params.field).toBe(Object.keys(flaw)[0]);
    expect(await overHttp(command)).toEqual({ error });
  }
  const { seq, ack } = await overSocket({ move: 0, id: "once", card, type: "play" });
  expect([ack, (await overHttp({ type: "play", id: "once", card, move: 0 })).seq]).toEqual(["once", seq]);
  socket.close();
});

test("no frame of a two-player game is larger than 2 kB", async () => {
  const people = [newPlayer(server.url), newPlayer(server.url)];
  const { id } = await people[0].createGame({ players: 2, clock: 60 });
  const heard = await Promise.all(people.map((api) => playOverSocket(api, id, "Massimiliano Dell'Acqua")));
  expect(Math.max(...heard.flat().map((frame) => Buffer.byteLength(JSON.stringify(frame))))).toBeLessThanOrEqual(2000);
});

test.each(["beginner", "casual", "expert"])("a person finishes games against %s bots", async (level) => {
  for (const players of [2, 5]) {
    const api = newPlayer(server.url);
    const { id } = await api.createGame({ players });
    for (let bots = 1; bots < players; bots++) await api.send(id, { type: "add-bot", level });
    const { view } = (await playOverSocket(api, id)).at(-1);
    expect(view.deal.points.reduce((sum, points) => sum + points)).toBe(120);
  }
  expect(server.output()).not.toContain("bot-failed");
});

test("a killed server comes back with every game, and its clocks ring with nobody there", async () => {
  const [plain, clocked] = [
    await seatPeople(server.url, { players: 2 }),
    await seatPeople(server.url, { players: 2, clock: 10 }),
  ];
  await playOverHttp(plain, ({ move }) => move === 7);
  const before = await plain.people[1].game(plain.id);
  const { deadline } = (await clocked.people[0].game(clocked.id)).view;
  await server.restart();
  expect(await plain.people[1].game(plain.id)).toEqual(before);
  expect((await playOverHttp(plain)).status).toBe("finished");

  // A visit would itself set off the timeout, so only the disk can show that the alarm did.
  const firstMove = () => storedGames(server.data).get(clocked.id)[3]?.events[0];
  await expect.poll(firstMove, { timeout: 90_000, interval: 500 }).toMatchObject({ type: "played", auto: "timeout" });
  expect(firstMove().at).toBeGreaterThanOrEqual(deadline);
});
