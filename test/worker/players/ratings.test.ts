import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { billFor, platform } from "../strict/platform.ts";
import { newKey, quickPlay, refusal, request, setClock, TestTable, until } from "../support.ts";
import {
  configure,
  establish,
  history,
  ladder,
  lostBy,
  me,
  pair,
  privateGame,
  quickGame,
  remove,
  signOut,
} from "./support.ts";

const ratingOf = async (key, pool = "briscola-2") => (await me(key)).ratings[pool];
const onLadder = async (key) => {
  const { id } = await me(key);
  return (await ladder("briscola-2")).filter((player) => player.id === id);
};

test("quick play between people is rated, provisionally at first; a private game and a table with a bot are not", async () => {
  const [ada, bea] = [newKey(), newKey()];
  const { game } = await lostBy(1, await quickGame([ada, bea]));
  const gain = game.rating.after - 1500;
  expect(game.rating).toMatchObject({ pool: "briscola-2", before: 1500, provisional: true });
  expect(gain).toBeGreaterThan(0);
  expect(await ratingOf(bea)).toEqual({ rating: 1500 - gain, games: 1, provisional: true });
  expect(await onLadder(ada)).toEqual([]);

  await lostBy(1, await privateGame([ada, bea]));
  const filled = await quickGame([ada], { players: 2 });
  await filled.send(0, { type: "fill" });
  expect((await lostBy(0, filled)).game.unrated).toBe("bots");
  expect((await ratingOf(ada)).games).toBe(1);
});

test.each([
  [4, "briscola-4"],
  [5, "chiamata-5"],
])("at a table of %i, whoever leaves loses, and the rest get the game's result", async (players, pool) => {
  const table = await quickGame(Array.from({ length: players }, newKey));
  await table.send(1, { type: "resign" });
  const { winners } = (await (await table.playUntil()).get()).view.result;
  await history(table.keys[0]);
  for (const [seat, key] of table.keys.entries()) {
    const [{ outcome, rating }] = await history(key);
    expect(rating.pool).toBe(pool);
    if (seat === 1) expect([outcome, rating.after < 1500]).toEqual(["lost", true]);
    else if (winners.includes(seat)) expect([outcome, rating.after > 1500]).toEqual(["won", true]);
  }
});

test("the same two are rated three times a day, whatever device they use", async () => {
  setClock(Date.now());
  const [ada, bea] = [newKey(), newKey()];
  const play = async (key) => (await lostBy(1, await quickGame([ada, key]))).game.unrated;
  expect([await play(bea), await play(bea), await play(bea), await play(await pair(bea))]).toEqual([
    undefined,
    undefined,
    undefined,
    "same-opponent",
  ]);
  setClock(Date.now() + 24 * 3_600_000);
  expect(await play(bea)).toBeUndefined();
});

test("a player who hears of the end late is rated against the opponent's rating from before it", async () => {
  setClock(Date.now());
  vi.spyOn(console, "error").mockImplementation(() => {});
  const table = await quickGame([newKey(), newKey()]);
  let calls = 0;
  platform.fate = (call) => call.endsWith("Player.finish") && calls++ > 0 && "overloaded";
  await table.send(1, { type: "resign" });
  await until(async () => expect(await ratingOf(table.keys[0])).toBeDefined());
  platform.fate = () => {};
  while (await table.ringOnTime());
  const [won, lost] = await Promise.all(table.keys.map((key) => ratingOf(key)));
  expect([won.rating + lost.rating, won.games, lost.games]).toEqual([3000, 1, 1]);
});

test("ten games put a player on the ladder, which follows their name, their wish to stay out, and their erasure", async () => {
  const key = newKey();
  await establish(key, "Ada");
  const { rating } = await ratingOf(key);
  const { id, charts } = await me(key);
  expect(await onLadder(key)).toEqual([{ id, name: "Ada", rating, games: 10 }]);
  expect(charts["briscola-2"].at(-1).rating).toBe(rating);
  await configure(key, { listed: false });
  expect(await onLadder(key)).toEqual([]);
  await configure(key, { listed: true, name: "Ada L." });
  expect(await onLadder(key)).toMatchObject([{ name: "Ada L." }]);

  const heir = newKey();
  await pair(heir, key);
  expect(await onLadder(heir)).toMatchObject([{ rating }]);
  expect(await ladder("briscola-2")).toHaveLength(1);
  await remove(key);
  expect(await ladder("briscola-2")).toEqual([]);
  expect(refusal(await request("/api/ladders/chiamata-2"))).toBe("404 not-found/no-such-pool");
});

test("a program that declares itself is shown as one, at the table too, and leaves the ladder for good", async () => {
  const [program, bea] = [newKey(), newKey()];
  await establish(program, "Deep Ace");
  const before = await privateGame([program, bea]);
  await configure(program, { program: true });
  expect(await onLadder(program)).toEqual([]);
  const after = await quickGame([bea, program]);
  expect((await before.get()).view.seats.map((seat) => seat.program)).toEqual([true, undefined]);
  await until(async () => expect((await after.get()).view.seats[1].program).toBe(true));
  expect((await lostBy(0, after)).game.seats[1].program).toBe(true);
  expect(await onLadder(program)).toEqual([]);
  expect(refusal(await configure(program, { program: false }))).toBe("400 invalid/bad-field");
});

test("quick play goes on when no rating can be had", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  platform.fate = (call) => call.includes("Player") && "overloaded";
  const key = newKey();
  const table = new TestTable((await quickPlay(key, 6)).id, [key]);
  expect((await table.send(0, { type: "sit", name: "Ada" })).view.you).toBe(0);
});

test("the ladder of 100,000 players reads no more rows than that of 100", async ({ task }) => {
  const reads = [];
  for (const [pool, size] of [
    ["briscola-3", 100],
    ["briscola-6", 100_000],
  ]) {
    const stub = env.LADDERS.getByName(pool);
    // Every rating from 0 comes once, in a scattered order.
    const standing = (index) => ({
      id: `${index}`,
      seq: 1,
      place: { name: "Ada", rating: (index * 7919) % size, games: 10 },
    });
    for (let from = 0; from < size; from += 10_000) {
      await stub.place(Array.from({ length: Math.min(size, 10_000) }, (_, index) => standing(from + index)));
    }
    await evictDurableObject(stub);
    const bill = await billFor(async () => {
      const ratings = (await ladder(pool)).map(({ rating }) => rating);
      expect(ratings).toEqual(Array.from({ length: 100 }, (_, rank) => size - 1 - rank));
    });
    reads.push(bill.rowsRead);
  }
  task.meta.reads = reads;
  expect(reads).toEqual([1, 1]);
});

test("leaving can't be pinned on a device that is then signed out", async () => {
  const phone = newKey();
  const table = await quickGame([await pair(phone), newKey(), newKey(), newKey()]);
  await table.send(0, { type: "resign" });
  await history(phone);
  await signOut(table.keys[0], { by: phone });
  await history((await table.playUntil()).keys[1]);
  await until(async () => expect(await history(phone)).toMatchObject([{ outcome: "lost" }]));
});

test("a hosted public table is rated if quick play seats someone there, and not if they come from the list", async () => {
  const [host, ada] = [newKey(), newKey()];
  const table = await privateGame([host], { players: 2, public: true });
  await until(async () => expect((await request("/api/lobby")).text).toContain(table.id));
  expect((await quickPlay(ada, 2)).id).toBe(table.id);
  await new TestTable(table.id, [ada]).send(0, { type: "sit", name: "Ada" });
  expect((await lostBy(0, table)).game.rating).toBeDefined();
  expect((await lostBy(0, await privateGame([host, ada], { public: true }))).game.rating).toBeUndefined();
});
