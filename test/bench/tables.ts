/** Tables that are played as fast as the answers come, over plain sockets: the product's, and the bare object's. */
import { once } from "node:events";
import { randomToken } from "@briscola/client";
import { WebSocket } from "ws";
import { seatPeople, simpleMove } from "../support/players.ts";

async function connect(url, path, key) {
  const protocols = path.startsWith("/api") ? ["briscola.v1", ...(key ? [`key.${key}`] : [])] : [];
  const socket = new WebSocket(url.replace("http", "ws") + path, protocols, { perMessageDeflate: false });
  await once(socket.on("message", (data) => socket.onFrame?.(data)).on("message", keepLatest), "open");
  return socket;
}

function keepLatest(data) {
  this.latest = data;
}

/** Sends a move, and gives the milliseconds until each socket had heard of it. */
function timeMove(sockets, sender, command) {
  const start = performance.now();
  const heard = sockets.map(
    (socket) => new Promise((resolve) => Object.assign(socket, { onFrame: () => resolve(performance.now() - start) })),
  );
  sender.send(JSON.stringify({ ...command, id: randomToken(9) }));
  return Promise.all(heard);
}

function tableOf(sockets, next) {
  return {
    sockets,
    move: () => timeMove(sockets, ...next()),
    close: () => Promise.all(sockets.map((socket) => [socket.close(), once(socket, "close")][1])),
  };
}

async function productTable(url, rules = { players: 2, wins: 7 }, spectators = 0) {
  const { id, people } = await seatPeople(url, rules);
  const sockets = [];
  for (const key of [...people.map(({ key }) => key), ...Array(spectators)]) {
    sockets.push(await connect(url, `/api/games/${id}/ws`, key));
  }
  // Arrivals are announced. A pong comes after them, so that none is mistaken for the answer to a move.
  await people[0].game(id);
  await Promise.all(sockets.map(drain));
  const players = sockets.slice(0, people.length);
  const table = tableOf(sockets, () => nextMove(players));
  return { ...table, id, view: () => JSON.parse(sockets[0].latest).view };
}

/**
 * Reads no more of a frame than it must. The load shares its cores with the server, and for the bare object it parses
 * nothing, so whatever is spent here would be charged to the product alone.
 */
function nextMove(players) {
  for (const socket of players) {
    const text = socket.latest.toString("latin1");
    if (!text.startsWith('{"type":"view"')) throw new Error(text);
    const [, first] = /"legal":\[({.*?})?/.exec(text);
    if (!first) continue;
    const move = JSON.parse(first);
    return [socket, move.type === "play" ? move : simpleMove(JSON.parse(socket.latest).view)];
  }
  throw new Error("Nobody has a move.");
}

async function drain(socket) {
  const { promise, resolve } = Promise.withResolvers();
  socket.onFrame = (data) => `${data}` === "pong" && resolve(socket.latest);
  socket.send("ping");
  socket.latest = await promise;
}

async function bareTable(url) {
  const path = `/${randomToken()}`;
  const sockets = [await connect(url, path), await connect(url, path)];
  let move = 0;
  return tableOf(sockets, () => [sockets[move % 2], { type: "play", card: "Ad", move: move++ }]);
}

export const PRODUCT = { open: productTable };
export const BARE = { open: bareTable, script: new URL("bare.js", import.meta.url) };
