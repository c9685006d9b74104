/** Every game that a release stored opens whole, and goes on. The fixtures are never edited, only added to. */
import { verifyRecord } from "@briscola/game";
import { expect, test, vi } from "vitest";
import { Alarm } from "../../worker/src/alarm.ts";
import { request, setClock, TestTable } from "./support.ts";

const fixtures = Object.entries(import.meta.glob("../promises/format-*/*.json", { eager: true, import: "default" }));

test.each(fixtures)("%s", async (_, { id, keys, rows, views, record }) => {
  // As on the day it was stored: by now a table that never started would be due for deletion. But an alarm set for
  // that day would ring at once, so none is set.
  setClock(JSON.parse(rows.at(-1).entry).events[0].at);
  vi.spyOn(Alarm.prototype, "ringBy").mockResolvedValue();
  const table = await new TestTable(id, keys).restore(rows);
  for (const [seat, view] of views.entries()) expect((await table.get(seat)).json).toMatchObject(view);
  expect((await request(`${table.path}/replay`)).json).toMatchObject(record);
  const [{ view }] = views;
  if (!view.imported) {
    const resent = await table.send(0, JSON.parse(rows[1].entry).command);
    expect(resent.json).toMatchObject(views[0]);
  }

  if (view.status === "waiting") {
    await table.send(0, { type: "fill" });
    await table.send(0, { type: "start" });
  }
  table.keys = view.seats.map((_, seat) => keys[views.findIndex(({ view }) => view.you === seat)]);
  await table.playUntil();
  expect((await table.get()).view.status).toBe("finished");
  expect(verifyRecord((await request(`${table.path}/replay`)).json).value.fairness.verdict).toBe("fair");
  expect((await table.rows()).slice(0, rows.length)).toEqual(rows);
});
