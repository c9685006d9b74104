/** The replay of a game that is still running, and of one that is slow to come. */
import { refuse } from "@briscola/protocol";
import { expect, test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { caption, openReplay } from "../support/replays.ts";
import { button } from "../support/table.ts";

const club = await clubForFile();

/** A game for two, and a visitor whose clock the test can stop. */
async function watched() {
  const table = await club.table({ players: 2 }, ["Ada", "Bruno"]);
  const page = await club.visitor({ preferences: { pace: "normal" } });
  await page.clock.install();
  const slider = page.getByRole("slider");
  return {
    table,
    page,
    url: `${club.server.url}/r/${table.id}`,
    position: async () => Number(await slider.inputValue()),
    stopClock: async () => page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000)),
    /** Plays up to a move, and waits until the page has heard of it. */
    async playTo(moves) {
      await table.advance(({ move }) => move === moves);
      await expect.poll(() => slider.getAttribute("max"), { interval: 5 }).toBe(`${moves}`);
    },
  };
}

test("the address of a followed game opens at the present, and only the present is called live", async () => {
  const { page, url, position, playTo } = await watched();
  await openReplay(page, url);
  await playTo(3);
  await expect.poll(position).toBe(3);
  await page.clock.runFor(1000);
  expect(page.url()).toBe(url);
  expect(await caption(page)).toMatch(/^Live/);

  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(`${url}?at=6`);
  await playTo(5);
  await openReplay(page, page.url());
  expect([await position(), await caption(page)]).toEqual([2, expect.stringMatching(/^Not live/)]);
  await page.keyboard.press("End");
  await page.waitForURL(url);
  expect(await caption(page)).toMatch(/^Live/);
  await page.context().close();
});

test("a follower keeps up with a card every 0.7 s, and asks nothing of the server meanwhile or after", async () => {
  const { page, url, position, playTo, stopClock } = await watched();
  await openReplay(page, url);
  await playTo(1);
  await stopClock();
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  for (let moves = 2; moves <= 14; moves++) {
    await playTo(moves);
    await page.clock.runFor(700);
    expect(moves - (await position())).toBeLessThan(2);
  }
  await playTo(30);
  await page.clock.runFor(2000);
  expect(await position()).toBe(30);
  await page.clock.fastForward(3_600_000);
  await page.clock.runFor(1000);
  expect(asked).toEqual([]);
  await page.context().close();
});

test("a record that can't be fetched is asked for no sooner than the server says, and isn't called live", async () => {
  const { table, page, url, playTo } = await watched();
  await openReplay(page, url);
  await playTo(1);
  let asked = 0;
  await page.route("**/replay", (route) => {
    asked++;
    return route.fulfill({ status: 503, headers: { "retry-after": "600" }, json: refuse("quota-exhausted") });
  });
  await table.send(0, { type: "resign" });
  await page.getByRole("alert").getByText("allowance").waitFor();
  expect(await caption(page)).toMatch(/^Offline/);
  await page.clock.fastForward(500_000);
  await page.clock.runFor(1000);
  expect(asked).toBe(1);
  await page.unrouteAll();
  await page.clock.fastForward(200_000);
  await expect.poll(() => caption(page)).toContain("wins by resignation");
  expect(await page.getByRole("alert").count()).toBe(0);
  await page.context().close();
});

test("a follower who is turned away is told why, and can try again", async () => {
  const { table, page, url, position } = await watched();
  let isFull = true;
  const { error } = refuse("too-many-spectators", { limit: 1000 });
  await page.routeWebSocket(/\/ws$/, (socket) => {
    if (!isFull) return socket.connectToServer();
    socket.send(JSON.stringify({ type: "refused", error }));
    socket.close();
  });
  await page.route(`**/games/${table.id}`, (route) => route.fulfill({ status: 429, json: { error } }));
  await openReplay(page, url);
  await page.getByRole("alert").getByText("Too many people are watching").waitFor();
  await table.advance(({ move }) => move === 1);
  isFull = false;
  await button(page, "Try again").click();
  await expect.poll(position).toBe(1);
  expect([await caption(page), await page.getByRole("alert").count()]).toEqual([expect.stringMatching(/^Live/), 0]);
  await page.context().close();
});

test("a replay that is slow to come says so, and the answer to an earlier try can't undo a later one", async () => {
  const { table, page, url } = await watched();
  const first = Promise.withResolvers();
  await page.route("**/replay", first.resolve, { times: 1 });
  await page.goto(url);
  const stalled = await first.promise;
  await page.getByText("Loading the replay").waitFor();
  await page.clock.fastForward(8000);
  await button(page, "Try again").click();
  await page.locator(".plate").first().waitFor();
  await stalled.abort().catch(() => {});
  await table.send(0, { type: "resign" });
  await expect.poll(() => caption(page)).toContain("wins by resignation");
  await page.context().close();
});
