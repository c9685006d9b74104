/** Strangers meeting, as people do it: all at once, on bad lines, and wandering off. */
import { PATIENCE } from "@briscola/protocol";
import { beforeEach, expect, test, vi } from "vitest";
import { platform } from "./strict/platform.ts";
import { newKey, quickPlay, refusal, setClock, TestTable, until } from "./support.ts";

// Long after each other, so that no test meets the tables of the one before.
let day = Date.now();
beforeEach(() => {
  day += 86_400_000;
  setClock(day);
});
const wait = (time) => setClock(Date.now() + time);

async function press(players, key = newKey()) {
  const table = new TestTable((await quickPlay(key, players)).id, [key]);
  const socket = await table.connect(0);
  await socket.send({ type: "sit", name: "Ada" });
  return { key, table, socket, id: table.id };
}

/** The lobby hears of it a moment after the socket has closed. */
async function leave({ socket }) {
  await socket.close();
  await scheduler.wait(50);
}

test("30 who press at once are paired, in calls that are never more than 3 deep", async () => {
  const people = await Promise.all(Array.from({ length: 30 }, () => press(2)));
  expect(new Set(people.map(({ id }) => id)).size).toBe(15);
  await until(() => expect(people.filter(({ socket }) => socket.last.view.status !== "playing")).toEqual([]));
  expect(platform.depth).toBe(3);
  expect(platform.calls.filter((call) => call.startsWith("Lobby → Game"))).toEqual([]);
});

test.each(["lost", "unanswered"])("they still meet when every other call is %s", async (fate) => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const counts = {};
  platform.fate = (call) => {
    counts[call] = (counts[call] ?? 0) + 1;
    return !call.endsWith(".fetch") && counts[call] % 2 === 1 && fate;
  };
  const [ada, bea] = [await press(2), await press(2)];
  expect([bea.id, bea.socket.last.view.status]).toEqual([ada.id, "playing"]);
});

test.each(["overloaded", "hung"])("a table that is %s is passed over", async (fate) => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const ada = await press(2);
  const fates = [fate];
  platform.fate = (call) => call === "Worker → Game.consult" && fates.pop();
  const bea = await press(2);
  expect([bea.id === ada.id, bea.socket.last.view.you]).toEqual([false, 0]);
  await bea.socket.send({ type: "fill" });
});

test("someone who leaves the page for a moment meets the one who came meanwhile, and is dealt to on returning", async () => {
  const ada = await press(2);
  await leave(ada);
  wait(5000);
  const bea = await press(2);
  expect([bea.id, bea.socket.last.view.status]).toEqual([ada.id, "waiting"]);
  await ada.table.connect(0);
  await until(() => expect(bea.socket.last.view.status).toBe("playing"));
});

test("someone who leaves for minutes has lost the seat, and finds company and a free one", async () => {
  const ada = await press(2);
  await leave(ada);
  wait(300_000);
  const bea = await press(2);
  expect(bea.id).toBe(ada.id);
  expect((await ada.table.send(0, { type: "sit", name: "Ada" })).view.status).toBe("playing");
});

test("two who each end up alone at a table meet when either asks again", async () => {
  const ada = await press(2);
  await quickPlay(newKey(), 2);
  const bea = await press(2);
  expect(bea.id).not.toBe(ada.id);
  wait(PATIENCE.hold);
  const answers = await Promise.all([ada, bea].map(({ key }) => quickPlay(key, 2)));
  expect(answers[0].id).toBe(answers[1].id);
  await new TestTable(answers[0].id, [ada.key, bea.key]).send(Number(answers[0].id === ada.id), {
    type: "sit",
    name: "Bea",
  });
});

test("bots fill the seat of someone who has left, who is not dealt in", async () => {
  const [ada, bea] = [await press(3), await press(3)];
  await leave(bea);
  const { view } = await ada.socket.send({ type: "fill", level: "expert" });
  expect([view.status, view.seats.map(({ bot }) => bot)]).toEqual(["playing", [null, "expert", "expert"]]);
});

test("no stranger can move or remove another who is there, or only just gone", async () => {
  const [ada, bea] = [await press(4), await press(4)];
  const remove = { type: "remove", seat: 1 };
  for (const command of [remove, { type: "swap", seats: [1, 2] }]) {
    expect(refusal(await ada.socket.send(command))).toBe("frame not-host/not-host");
  }
  await leave(bea);
  expect(refusal(await ada.socket.send(remove))).toBe("frame not-host/not-host");
  wait(PATIENCE.hold);
  expect((await ada.socket.send(remove)).view.seats[1]).toBeNull();
});

test("nor in their rematch, where a seat that isn't taken can go to a bot after a wait", async () => {
  const [ada, bea] = [await press(2), await press(2)];
  await bea.socket.send({ type: "resign" });
  const next = new TestTable((await ada.socket.send({ type: "rematch" })).view.rematch.game, [ada.key]);
  const socket = await next.connect(0);
  await socket.send({ type: "sit", name: "Ada" });
  expect(refusal(await socket.send({ type: "remove", seat: 1 }))).toBe("frame not-host/not-host");
  wait(PATIENCE.hold);
  await socket.send({ type: "remove", seat: 1 });
  expect((await socket.send({ type: "add-bot" })).view.status).toBe("playing");
});
