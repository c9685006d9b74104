/** No dead end: people who go, come back, or come back as nobody. */
import { Api } from "@briscola/client";
import { test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { layoutFaults } from "../support/geometry.ts";
import { button, playable, shown } from "../support/table.ts";
import { tap } from "../support/wire.ts";

const club = await clubForFile();
const closeAll = (...pages) => Promise.all(pages.map((page) => page.context().close()));
const elsewhere = (page, { id }) => page.waitForFunction((old) => view.id !== old && view.you !== null, id);

async function finished(rules = { players: 2 }) {
  const table = await club.table(rules, ["Ada", "Bea"]);
  await table.send(0, { type: "resign" });
  return table;
}

test.concurrent.for(["offers", "accepts"])("a second device %s a rematch, and is seated", async (part, { expect }) => {
  const table = await club.table({ players: 2 }, ["Ada", "Bea"]);
  table.attend(1);
  const page = await club.visitor();
  await page.goto(`${table.url}#key=${table.keyOf(0)}.`);
  await button(page, "Continue here").click();
  await page.waitForFunction(() => window.view?.you === 0);
  await table.send(1, { type: "resign" });
  if (part === "accepts") await table.send(1, { type: "rematch" });
  await button(page, part === "accepts" ? "Accept the rematch" : "Rematch").click();
  await elsewhere(page, table);
  expect(await shown(page)).toMatchObject({ you: 0, ...(part === "offers" && { hosting: true }) });
  await closeAll(page);
});

test.concurrent("a hand-over link doesn't cost a device the seat that it has at that table", async ({ expect }) => {
  const table = await club.table({ players: 2 }, ["Ada", "Bea"]);
  const page = await table.open(1);
  await page.goto(`${table.url}#key=${table.keyOf(0)}`);
  await page.getByText("already plays here as Bea").waitFor();
  expect(await button(page, "Continue here").count()).toBe(0);
  await button(page, "Stay as Bea").click();
  await page.locator(".hand").waitFor({ state: "attached" });
  expect((await shown(page)).you).toBe(1);
  await closeAll(page);
});

test.concurrent("a rematch that nobody comes to says so, and goes on with a bot of the level chosen", async ({
  expect,
}) => {
  const table = await finished({ players: 2 });
  const bea = table.attend(1);
  const page = await table.open(0, { viewport: { width: 320, height: 568 }, before: (page) => page.clock.install() });
  await page.evaluate(() => localStorage.setItem("briscola:wish", '{"level":"expert"}'));
  await button(page, "“Good game!”").waitFor();
  bea.close();
  await page.getByText("Not here any more: Bea.").waitFor();
  await button(page, "New game against bots").waitFor();
  expect(await layoutFaults(page)).toEqual([]);
  await button(page, "Rematch").click();
  await page.getByText("Waiting for Bea…").waitFor();
  await page.clock.fastForward(21_000);
  await page.getByText("Not here any more: Bea.").waitFor();
  expect(await layoutFaults(page)).toEqual([]);
  await button(page, "Let a bot play").click();
  await page.waitForFunction(() => view.status === "playing");
  expect((await shown(page)).seats[1].bot).toBe("expert");
  await closeAll(page);
});

test.concurrent("a watcher follows a rematch, and the old table doesn't offer it anew", async ({ expect }) => {
  const table = await finished();
  const [ada, watcher] = [await table.open(0), await table.open(null)];
  await table.send(1, { type: "rematch" });
  const entries = await ada.evaluate(() => history.length);
  await button(ada, "Accept the rematch").click();
  await elsewhere(ada, table);
  expect(await ada.evaluate(() => history.length)).toBe(entries);
  await button(watcher, "Go to the rematch").click();
  await watcher.waitForURL(ada.url());
  await ada.goto(table.url);
  await button(ada, "Go to the rematch").waitFor();
  await closeAll(ada, watcher);
});

test.concurrent("in a waiting room a lost seat can be asked for, and the one who approves knows who asks", async ({
  expect,
}) => {
  const table = await club.table({ players: 3, start: "host" }, ["Anna", "Bea"], { fill: false });
  await (await table.open(0)).context().close();
  const [bea, anna, other] = [await table.open(1), await table.open(null), await table.open(null)];
  const numbers = [];
  for (const page of [other, anna]) {
    await button(page, "I’m Anna").click();
    numbers.push(/\d+/.exec(await page.getByText("Tell them your number").textContent())[0]);
  }
  expect(numbers[0]).not.toBe(numbers[1]);
  await bea.getByText(`if their number is ${numbers[0]}.`).waitFor();
  await button(bea, "No").click();
  await other.getByText("The table said no.").waitFor();
  await bea.getByText(`if their number is ${numbers[1]}.`).waitFor();
  await button(bea, "Let them in").click();
  await anna.waitForFunction(() => view.you === 0 && view.hosting);
  await closeAll(bea, anna, other);
});

test.concurrent("someone whose storage was wiped against bots is told why, and offered a new game", async ({
  expect,
}) => {
  const table = await club.table({ players: 3 });
  await closeAll(await table.open(0));
  const page = await table.open(null);
  await page.getByText("Only the browser that took a seat can play it").waitFor();
  await button(page, "New game against bots").click();
  await elsewhere(page, table);
  expect((await shown(page)).rules).toEqual({ players: 3 });

  const second = await shown(page);
  for (const name of ["Menu", "Leave the game", "Leave the game"]) await button(page, name).click();
  await page.getByText("Everyone has left").waitFor();
  await button(page, "New game against bots").click();
  await elsewhere(page, second);
  await closeAll(page);
});

test.concurrent("a guest is told of a seat lost to the host or in a race, and two Marcos are told apart", async ({
  expect,
}) => {
  const table = await club.table({ players: 3, start: "host" }, ["Marco", "marco"], { fill: false });
  const page = await table.open(1);
  expect(await page.locator(".seating b").allTextContents()).toEqual(["Marco", "marco 2", "Free seat"]);
  await page.getByText("Waiting for 1 more player…").waitFor();
  await page.getByRole("button", { name: "Free seat" }).click();
  await table.send(0, { type: "add-bot" });
  await page.getByText("Someone else has just taken this seat.").waitFor();
  await button(page, "Close").click();
  await page.getByText("Waiting for Marco to deal…").waitFor();
  await table.send(0, { type: "remove", seat: 1 });
  await page.getByText("Your seat at this table was freed.").waitFor();
  await closeAll(page);
});

test.concurrent("a quick-play seat whose time has run out is shown as free, and its stranger is sought elsewhere", async ({
  expect,
}) => {
  const page = await club.visitor({ name: "Ada" });
  const wire = await tap(page);
  const asked = [];
  page.on("request", (request) => request.url().endsWith("/quick-play") && asked.push(request));
  await page.goto(club.server.url);
  await button(page, "Quick play online").click();
  await page.waitForFunction(() => window.view?.you === 0);
  // Only the page is told that the 20 seconds have nearly passed.
  wire.down = (frame) => ({ ...frame, now: frame.now + 18_000 });
  await new Api(club.server.url, crypto.randomUUID()).quickPlay(2);
  await page.getByText("On the way").waitFor();
  await page.getByText("Free seat").waitFor();
  await expect.poll(() => asked.length).toBe(2);
  await closeAll(page);
});

test.concurrent("a ninth tab says why it stays shut, and opens once another has closed", async () => {
  const table = await club.table({ players: 2 });
  await table.advance(({ legal }) => legal.length > 0);
  const tabs = Array.from({ length: 8 }, () => table.attend(0));
  await Promise.all(tabs.map((tab) => tab.send({ type: "reclaim" })));
  const page = await club.visitor({ key: table.keyOf(0) });
  await page.goto(table.url);
  await page.getByText("You have this game open in 8 places. Close one.").waitFor();
  for (const tab of tabs) tab.close();
  await button(page, "Try again").click();
  await playable(page).first().waitFor();
  await closeAll(page);
});
