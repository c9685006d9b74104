/** What a game must tell others, through lost calls and restarts. The lobby is the listener here. */
import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import { billFor, platform } from "./strict/platform.ts";
import { setClock, TestTable, until } from "./support.ts";

beforeEach(() => {
  setClock(Date.now());
  vi.spyOn(console, "error").mockImplementation(() => {});
});

/** Read from its storage, since asking for the list would make it check with the game. */
const isOnBoard = ({ id }) =>
  runInDurableObject(
    env.LOBBIES.getByName("lobby"),
    (_, { storage }) => storage.sql.exec("SELECT 1 FROM board WHERE id = ?", id).toArray().length > 0,
  );
const notes = () => platform.calls.filter((call) => call === "Game → Lobby.note").length;
const cursorsOf = (table) => table.inside(({ storage }) => storage.kv.get("outbox"));

/** A public game whose last card has been played, while calls to the lobby meet this fate. */
async function endedWhile(fate) {
  const table = await TestTable.create({ players: 2, public: true, clock: 600 });
  await table.playUntil(({ move }) => move === 39);
  await until(async () => expect(await isOnBoard(table)).toBe(true));
  const { seat, move } = await table.due();
  platform.fate = (call) => call.endsWith("Lobby.note") && fate;
  expect((await table.send(seat, move)).view.status).toBe("finished");
  return table;
}

test("a game that is killed between its last card and the delivery of its end delivers it, unvisited, once", async () => {
  const table = await endedWhile("hung");
  await abortAllDurableObjects();
  platform.fate = () => {};
  expect(await isOnBoard(table)).toBe(true);
  const before = notes();
  expect(await table.alarm()).toBeLessThanOrEqual(Date.now() + 30_000);
  platform.repeatsAlarms = true;
  while (await table.ringOnTime());
  expect(await isOnBoard(table)).toBe(false);
  await table.get();
  expect(notes() - before).toBe(1);
});

test("a listener that is down is tried ever more rarely for a week, and then at a visit", async () => {
  const table = await endedWhile("overloaded");
  const [ended, rung] = [Date.now(), []];
  while (await table.ringOnTime()) rung.push((Date.now() - ended) / 30_000);
  expect(rung).toEqual(Array.from({ length: 16 }, (_, retry) => 2 ** retry));
  platform.fate = () => {};
  await table.evict();
  await table.get();
  await until(async () => expect(await isOnBoard(table)).toBe(false));
});

test("a delivery whose answer is lost is made again", async () => {
  const table = await endedWhile("unanswered");
  await until(async () => expect(await isOnBoard(table)).toBe(false));
  expect((await cursorsOf(table))?.lobby).toBeUndefined();
  platform.fate = () => {};
  while (await table.ringOnTime());
  expect(await cursorsOf(table)).toMatchObject({ lobby: (await table.get()).seq });
});

test("a waiting table whose note is lost is listed without anyone coming back to it", async () => {
  platform.fate = (call) => call.endsWith("Lobby.note") && "overloaded";
  const table = await TestTable.create({ players: 4, public: true }, 1);
  await until(async () => expect(await table.alarm()).toBe(Date.now() + 30_000));
  platform.fate = () => {};
  await table.ringOnTime();
  await until(async () => expect(await isOnBoard(table)).toBe(true));
});

test("once delivered, looking at a finished game costs no row and no further call", async () => {
  const table = await endedWhile(undefined);
  await until(async () => expect(await cursorsOf(table)).toBeDefined());
  await table.evict();
  expect(await billFor(() => table.get())).toMatchObject({ requests: 1, rowsWritten: 0 });
});
