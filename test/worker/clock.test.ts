import { PATIENCE } from "@briscola/protocol";
import { describe, expect, test } from "vitest";
import { platform } from "./strict/platform.ts";
import { refusal, request, setClock, TestTable } from "./support.ts";

const timeouts = async (table) =>
  (await request(`${table.path}/replay`)).events.filter(({ auto }) => auto === "timeout").length;

test("on a cold object, with the alarm as the first thing to arrive, a bot makes the late move", async () => {
  const table = await TestTable.create({ players: 2, clock: 60 });
  const watcher = await table.connect();
  const { deadline, deal } = watcher.last.view;
  expect(await table.alarm()).toBe(deadline);
  const told = watcher.next();
  await table.ringOnTime();
  expect((await told).events).toMatchObject([{ type: "played", seat: deal.turn, auto: "timeout", at: deadline }]);
  expect(await table.alarm()).toBe(watcher.last.view.deadline);
});

test.each(["the move", "the alarm"])(
  "a move racing its timeout makes exactly one move, when %s starts first",
  async (first) => {
    const table = await TestTable.create({ players: 4, clock: 60 });
    const { seat, move } = await table.due();
    const socket = await table.connect(seat);
    setClock(socket.last.view.deadline);
    const racers = [() => socket.send(move), () => table.ring()];
    const answers = await Promise.all((first === "the move" ? racers : racers.reverse()).map((start) => start()));
    const { error } = answers.find(({ type }) => type);
    expect((await table.get()).view.move).toBe(1);
    expect([error?.code, await timeouts(table)]).toEqual(error ? ["stale", 1] : [undefined, 0]);
  },
);

test("an early, a repeated and a late alarm do no harm", async () => {
  platform.repeatsAlarms = true;
  const table = await TestTable.create({ players: 2, clock: 60 });
  const { deadline } = (await table.get()).view;
  await table.ring();
  expect([await timeouts(table), await table.alarm()]).toEqual([0, deadline]);

  setClock(deadline + 60_000);
  await table.ring();
  await table.ring();
  expect(await timeouts(table)).toBe(1);
  expect((await table.get()).view.deadline).toBe(deadline + 60_000 + 60_000 + 800);
});

describe("an outage costs nobody their move", () => {
  async function aboutToMove() {
    setClock(Date.now());
    const table = await TestTable.create({ players: 2, clock: 30 }, 0);
    const sockets = [await table.connect(0), await table.connect(1)];
    for (const socket of sockets) await socket.send({ type: "sit", name: "Ada" });
    const restart = async () => {
      for (const socket of sockets) await socket.close();
      await table.evict();
    };
    return { table, restart, ...(await table.due()), deadline: sockets[1].last.view.deadline };
  }

  test.each([-1000, 500, 20_000, 3_600_000])("when it ends %i ms after the deadline", async (late) => {
    const { table, restart, seat, move, deadline } = await aboutToMove();
    await restart();
    setClock(deadline + late);
    await table.ring();
    const { view } = (await table.connect(1 - seat)).last;
    // Time for the slowest client to try again, and then the whole of the clock.
    expect(view.deadline - Date.now()).toBeGreaterThan(Math.min(300_000, Math.max(10_000, late / 10)) + 30_000);
    await table.evict();
    expect((await (await table.connect(seat)).send(move)).view.move).toBe(1);
    expect(await timeouts(table)).toBe(0);
  });

  test("when it was the storage that failed, and the sockets stayed", async () => {
    const { table, seat, move, deadline } = await aboutToMove();
    setClock(deadline + 600_000);
    await table.ring();
    expect((await table.send(seat, move)).view.move).toBe(1);
    expect(await timeouts(table)).toBe(0);
  });

  test("and a game that everyone has left still ends, however late its alarms ring", async () => {
    const { table, restart } = await aboutToMove();
    await restart();
    for (let rung = 0; await table.alarm(); rung++) {
      expect(rung).toBeLessThan(20);
      const time = await table.alarm();
      await table.evict();
      setClock(time + 59_000);
      await table.ring();
    }
    expect((await table.get()).view.result.ending).toBe("abandoned");
  });
});

test("the alarm is left alone by moves made in time", async () => {
  const table = await TestTable.create({ players: 2, clock: 60 });
  const alarm = await table.alarm();
  setClock(Date.now() + 30_000);
  await table.playUntil(({ move }) => move === 6);
  expect(await table.alarm()).toBe(alarm);
});

test("reconnecting takes a seat back from the bot, unless nobody is at the tab", async () => {
  const table = await TestTable.create({ players: 2, clock: 60 });
  for (let missed = 0; missed < 2; missed++) {
    const { view } = await (await table.playUntil(({ deal }) => deal.turn === 0)).get();
    setClock(view.deadline);
    await table.ring();
  }
  await table.connect(0, "unattended");
  expect((await table.get()).view.seats[0].standIn).toBe("timeout");
  await table.connect(0);
  expect((await table.get()).view.seats[0].standIn).toBeUndefined();
});

describe("a deserted game rings a bounded number of alarms, and then none", () => {
  async function ringOut(table) {
    let rung = 0;
    while (rung < 50 && (await table.ringOnTime())) rung++;
    return rung;
  }

  test.each([
    [{ players: 2 }, 2, 0],
    [{ players: 2, wins: 7 }, 1, 39],
    [{ players: 4 }, 2, 7],
    [{ players: 5, deals: 25 }, 5, 1],
    [{ players: 6, wins: 7 }, 6, 20],
  ])("%j on a clock, left by %i people at move %i, is abandoned", async (rules, people, moves) => {
    const table = await TestTable.create({ ...rules, clock: 60 }, people);
    await table.send(0, { type: "fill" });
    await table.playUntil(({ move }) => move >= moves);
    expect(await ringOut(table)).toBeLessThanOrEqual(2 * people + 2);
    expect((await table.get()).view.result.ending).toBe("abandoned");
    expect(await table.alarm()).toBeNull();
  });

  test("with no clock it sleeps, and is kept", async () => {
    const table = await (await TestTable.create({ players: 2 })).playUntil(({ move }) => move === 3);
    expect(await ringOut(table)).toBe(1);
    expect((await table.playUntil().then(() => table.get())).view.result.ending).toBeUndefined();
    // The one that stood by while the end was delivered.
    expect(await ringOut(table)).toBe(1);
  });

  test("a table that never started is deleted after seven days", async () => {
    setClock(Date.now());
    const table = await TestTable.create({ players: 2, clock: 60 }, 1);
    expect(await table.alarm()).toBe(Date.now() + PATIENCE.start);
    expect(await ringOut(table)).toBe(1);
    expect(refusal(await table.get())).toBe("404 not-found/no-such-game");
  });
});
