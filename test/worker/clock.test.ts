import { PATIENCE } from "@briscola/protocol";
import { describe, expect, test } from "vitest";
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
  const table = await TestTable.create({ players: 2, clock: 60 });
  const { deadline } = (await table.get()).view;
  await table.ring();
  expect([await timeouts(table), await table.alarm()]).toEqual([0, deadline]);

  setClock(deadline + 3_600_000);
  await table.ring();
  await table.ring();
  expect(await timeouts(table)).toBe(1);
  expect((await table.get()).view.deadline).toBe(deadline + 3_600_000 + 60_000 + 800);
});

test("the alarm is left alone by moves made in time", async () => {
  const table = await TestTable.create({ players: 2, clock: 60 });
  const alarm = await table.alarm();
  setClock(Date.now() + 30_000);
  await table.playUntil(({ move }) => move === 6);
  expect(await table.alarm()).toBe(alarm);
});

test("reconnecting takes a seat back from the bot", async () => {
  const table = await TestTable.create({ players: 2, clock: 60 });
  for (let missed = 0; missed < 2; missed++) {
    const { view } = await (await table.playUntil(({ deal }) => deal.turn === 0)).get();
    setClock(view.deadline);
    await table.ring();
  }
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
    expect(await table.alarm()).toBeNull();
  });

  test("a table that never started is deleted after seven days", async () => {
    setClock(Date.now());
    const table = await TestTable.create({ players: 2, clock: 60 }, 1);
    expect(await table.alarm()).toBe(Date.now() + PATIENCE.start);
    expect(await ringOut(table)).toBe(1);
    expect(refusal(await table.get())).toBe("404 not-found/no-such-game");
  });
});
