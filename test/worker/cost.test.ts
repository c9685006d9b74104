/** What a game costs in rows written, by SQLite's own count plus the alarms set. `npm run bench` prints the figures. */
import { beforeEach, expect, test, vi } from "vitest";
import { newId, request, setClock, TestTable } from "./support.ts";

let rowsWritten;
beforeEach(async () => {
  const [sql, storage] = await new TestTable(newId()).inside(({ storage }) =>
    [storage.sql, storage].map(Object.getPrototypeOf),
  );
  const { exec } = sql;
  const setAlarm = vi.spyOn(storage, "setAlarm");
  let rows = 0;
  vi.spyOn(sql, "exec").mockImplementation(function (...query) {
    const cursor = exec.apply(this, query);
    rows += cursor.rowsWritten;
    return cursor;
  });
  rowsWritten = () => rows + setAlarm.mock.calls.length;
});

function expectRows(task, least, most) {
  Object.assign(task.meta, { rows: rowsWritten(), most });
  expect(rowsWritten()).toBeGreaterThanOrEqual(least);
  expect(rowsWritten()).toBeLessThanOrEqual(most);
}

test("a two-player game", async ({ task }) => {
  const table = await (await TestTable.create({ players: 2 })).playUntil();
  expectRows(task, 43, 52);
  task.meta.bytes = await table.inside(({ storage }) => storage.sql.databaseSize);
});

test("ten minutes on a 60 s clock", async ({ task }) => {
  setClock(Date.now());
  const table = await TestTable.create({ players: 2, clock: 60 });
  for (let moves = 0; moves < 40; moves++) {
    const time = Date.now() + 15_000;
    if ((await table.alarm()) <= time) await table.ringOnTime();
    setClock(time);
    const { seat, move } = await table.due();
    expect((await table.send(seat, move)).view.move).toBe(moves + 1);
  }
  while (await table.ringOnTime());
  expectRows(task, 53, 66);
});

test("an import", async ({ task }) => {
  const table = await (await TestTable.create({ players: 2 })).playUntil();
  const { json } = await request(`${table.path}/replay`);
  const [count, before] = [rowsWritten, rowsWritten()];
  rowsWritten = () => count() - before;
  expect((await request("/api/replays", { body: json })).status).toBe(201);
  expectRows(task, 1, 5);
});
