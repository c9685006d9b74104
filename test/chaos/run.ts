/** Plays many games through the real client while the server is killed, and then audits what is on the disk. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom, shuffle } from "@briscola/bots";
import { Connection, RefusedError, randomToken } from "@briscola/client";
import { verifyRecord } from "@briscola/game";
import { newPlayer, simpleMove } from "../support/players.ts";
import { startServer } from "../support/server.ts";
import { storedGames } from "../support/storage.ts";
import { auditPlayers } from "./audit-players.ts";
import { faultySocket } from "./faulty-socket.ts";

async function persist(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof RefusedError && error.refusal.code !== "unavailable") throw error;
      await sleep(200);
    }
  }
}

function playSeat(api, game, random) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const sending = [];
  let answered = -1;
  function send(command) {
    const id = randomToken();
    sending.push(table.send({ ...command, id }).then(() => game.acknowledged.push(id), reject));
  }
  const table = new Connection(api, game.id, {
    onFrame({ view, events }) {
      for (const event of events) if (event.type === "played") game.heard.set(event.seq, event);
      if (sending.length === 0) send({ type: "sit", name: "Ada", entropy: randomToken() });
      if (view.status === "finished") resolve(Promise.all(sending));
      if (view.legal.length === 0 || view.move === answered) return;
      answered = view.move;
      // Without the move guard, and for talk, only the id stands between a repeat and a second event.
      send({ ...simpleMove(view), ...(random() < 0.5 && { move: undefined }) });
      if (random() < 0.1) send({ type: "say", phrase: "oops" });
    },
  });
  return promise.finally(() => table.close());
}

/** Asks until all are sent to one table, since a kill can make the lobby forget whom it sent where. */
async function meetAtQuickPlay(people) {
  for (; ; await sleep(500)) {
    const ids = new Set();
    for (const api of people) ids.add((await persist(() => api.quickPlay(people.length))).id);
    if (ids.size === 1) return { id: [...ids][0] };
  }
}

async function playGame(club, { players, isQuickPlay }, random) {
  const bots = isQuickPlay ? 0 : Math.floor(random() * players);
  const people = shuffle([...club], random).slice(bots, players);
  const { id } = await (isQuickPlay ? meetAtQuickPlay(people) : persist(() => people[0].createGame({ players })));
  const game = { id, people, isQuickPlay, acknowledged: [], heard: new Map() };
  for (let bot = 0; bot < bots; bot++) {
    await persist(() => people[0].send(id, { type: "add-bot", id: `bot-${bot}` }));
    game.acknowledged.push(`bot-${bot}`);
  }
  await Promise.all(people.map((api) => playSeat(api, game, random)));
  return game;
}

async function auditGames(server, games) {
  await server.kill();
  const stored = storedGames(server.data, { readOnly: false });
  await server.restart();
  for (const { id, acknowledged, heard } of games) {
    const logged = stored.get(id).flatMap(({ command }) => command?.id ?? []);
    assert.deepEqual(logged.sort(), acknowledged.sort(), `${id}: each acknowledged command is stored exactly once`);
    const record = await newPlayer(server.url).record(id);
    assert.equal(verifyRecord(record).value?.fairness.verdict, "fair", `${id}: the record verifies`);
    const kept = record.events.filter(({ seq }) => heard.has(seq));
    const told = [...heard.values()].sort((a, b) => a.seq - b.seq);
    assert.deepEqual(kept, told, `${id}: no card that anyone saw was taken back`);
  }
}

/**
 * Each table plays game after game until the last kill. The seed fixes the stream of faults, though not the order in
 * which racing games draw from it. Throws if an audit fails. With `waitsForAlarms`, histories must fill before anyone
 * visits a game again, which takes half a minute more.
 */
export async function runChaos({ tables, kills, seed, waitsForAlarms = false, onKill = () => {} }) {
  const [random, timing] = [seededRandom(seed), seededRandom(seed + 1)];
  const tally = { kills: 0, cuts: 0, delays: 0, repeats: 0 };
  const { WebSocket } = globalThis;
  const server = await startServer();
  globalThis.WebSocket = faultySocket(random, tally);
  try {
    const games = [];
    const club = Array.from({ length: Math.max(6, tables) }, () => newPlayer(server.url));
    async function keepTable(_, table) {
      // One table of each size meets at quick play, so that no two parties get mixed.
      do games.push(await playGame(club, { players: 2 + (table % 5), isQuickPlay: table < 5 }, random));
      while (tally.kills < kills);
    }
    async function keepKilling() {
      while (tally.kills < kills) {
        await sleep(500 + timing() * 4000);
        await server.restart();
        onKill(++tally.kills, games.length);
      }
    }
    await Promise.all([keepKilling(), ...Array.from({ length: tables }, keepTable)]);
    if (waitsForAlarms) await auditPlayers(club, games);
    await auditGames(server, games);
    const rated = await auditPlayers(club, games);
    return { ...tally, games: games.length, rated, commands: games.flatMap(({ acknowledged }) => acknowledged).length };
  } finally {
    globalThis.WebSocket = WebSocket;
    await server.stop();
  }
}
