/** What the table tells, and that there is time to read it. */
import { Api } from "@briscola/client";
import { PACE } from "@briscola/protocol/terms";
import { test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { briskly, button, playable } from "../support/table.ts";
import { tap } from "../support/wire.ts";

const club = await clubForFile();
const FIVE = ["Ada", "Bea", "Ciro", "Dino", "Eva"];
const withClock = { before: (page) => page.clock.install() };

/** A match in which seat 0 has the first deal's last card or the one before it. */
async function nearlyDealt(rules, names) {
  const table = await club.table({ players: 2, wins: 2, ...rules }, names);
  await table.advance(({ deal }) => deal.hand.length === 1 && deal.turn === 0);
  return { ...table, finishDeal: () => table.advance(({ deal }) => deal.number === 2) };
}

test.concurrent("against bots, a deal's result stays until it is put away, while the page hears of the next", async ({
  expect,
}) => {
  const table = await nearlyDealt();
  const page = await table.open(0, withClock);
  await playable(page).press("Enter");
  await page.waitForFunction(() => view.deal.number === 2 && view.legal[0]);
  await page.clock.fastForward(PACE.dealOver + 1000);
  await expect
    .poll(() => page.locator(".outcome h2:focus").allTextContents())
    .toEqual([expect.stringMatching(/eal 1/)]);
  await page.keyboard.press("1");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator(".hand button:focus").waitFor();
  expect(await playable(page).count()).toBe(3);
  await page.close();
});

test.concurrent("among people, a deal's result gives way by itself, for a spectator too", async ({ expect }) => {
  const table = await nearlyDealt({}, ["Ada", "Bea"]);
  const pages = [await table.open(0, withClock), await table.open(null, withClock)];
  const results = pages.map((page) => button(page, "Next deal").waitFor());
  await table.finishDeal();
  await Promise.all(results);
  for (const page of pages) {
    await page.clock.fastForward(PACE.dealOver);
    await expect.poll(() => page.locator(".result").count()).toBe(0);
    await page.close();
  }
});

test.concurrent("a deal's result gives way at once to a clock that is half gone", async ({ expect }) => {
  const table = await nearlyDealt({ clock: 600 });
  const page = await club.visitor({ key: table.keyOf(0) });
  const wire = await tap(page);
  // No timer of a second or more ever fires, so only the clock can put the result away.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, delay) => (delay >= 1000 ? 0 : setTimeout(run, delay));
  });
  await page.goto(table.url);
  await playable(page).press("Enter");
  await expect.poll(() => button(page, "Next deal").count()).toBe(1);
  await page.waitForFunction(() => view.deal.number === 2 && view.legal[0]);
  wire.down = (frame) => (frame.view ? { ...frame, view: { ...frame.view, deadline: frame.now + 290_000 } } : frame);
  await table.send(0, { type: "say", phrase: "good-game" });
  await expect.poll(() => playable(page).count()).toBe(3);
  await page.close();
});

test.concurrent("a deal's result that can't be fetched doesn't keep the player from the next deal", async ({
  expect,
}) => {
  const page = await (await nearlyDealt()).open();
  await page.route("**/result-*.js*", (route) => route.abort());
  await playable(page).press("Enter");
  await button(page, "Close").click();
  await expect.poll(() => playable(page).count()).toBe(3);
  await page.close();
});

test.concurrent("the score sheet can be asked for again, and is never ahead of the table", async ({ expect }) => {
  const table = await nearlyDealt({}, ["Ada", "Bea"]);
  const page = await table.open(0, { ...withClock, preferences: { pace: "normal" } });
  await page.route("**/api/games/*/*", (route) => route.abort());
  await button(page, "Menu").click();
  await button(page, "Score sheet").click();
  await page.getByRole("dialog").getByRole("alert").waitFor();
  expect(await button(page, "Try again").count()).toBe(1);

  await page.clock.pauseAt(Date.now() + 15_000);
  await table.finishDeal();
  await page.unrouteAll();
  await button(page, "Try again").dispatchEvent("click");
  // Long enough for an effect to run, and too short for the last trick to be taken.
  await page.clock.runFor(300);
  const sheet = page.getByRole("dialog").locator("p, table");
  await expect.poll(() => sheet.allTextContents()).toEqual(["No deal has been finished yet."]);
  await page.clock.resume();
  await page.getByRole("table").waitFor();
  await page.close();
});

test.concurrent("what a player says leaves their turn in sight", async ({ expect }) => {
  const table = await club.table({ players: 2 }, ["Ada", "Bea"]);
  const { turn } = (await table.viewOf()).deal;
  const page = await table.open(turn);
  const status = await page.locator(".status").boundingBox();
  const bubble = page.locator(".speech").boundingBox();
  await table.send(turn, { type: "say", phrase: "good-game" });
  const { y, height } = await bubble;
  expect(y + height).toBeLessThanOrEqual(status.y + 1);
  await page.close();
});

test.concurrent("a bidder on a phone reads who leads with what, and the points at stake", async ({ expect }) => {
  const table = await club.table({ players: 5 }, FIVE);
  const { turn } = (await table.viewOf()).deal;
  await table.send(turn, { type: "bid", rank: "4", points: 61 });
  const page = await table.open((turn + 1) % 5, { viewport: { width: 390, height: 720 } });
  await page.locator(".choices").waitFor();
  expect(await page.locator(".standing").isVisible()).toBe(true);
  expect(await page.locator(".standing").textContent()).toBe(`${FIVE[turn]} leads with the Four, for 61 points.`);
  expect(await page.locator(".choices .primary").textContent()).toBe("Bid Two, 61");
  await page.close();
});

test.concurrent("where the ranks don't fit, two buttons reach every bid", async ({ expect }) => {
  const table = await club.table({ players: 5 }, FIVE);
  const page = await table.open((await table.viewOf()).deal.turn, { viewport: { width: 280, height: 480 } });
  await page.locator(".choices").waitFor();
  expect(await button(page, "Weaker card").isVisible()).toBe(true);
  for (let rank = 1; rank < 10; rank++) await button(page, "Weaker card").press("Enter");
  await button(page, "Bid Two, 61").click();
  await expect.poll(async () => (await table.viewOf()).deal.bid?.rank).toBe("2");
  await page.close();
});

test.concurrent("the partner's unmasking covers the trick only for a moment, and never in a replay", async ({
  expect,
}) => {
  const table = await club.table({ players: 5, auction: "points" }, FIVE);
  const { deal } = await table.advance(({ deal }) => deal.phase === "call", briskly);
  const leader = (deal.dealer + 1) % 5;
  const [called] = (await table.viewOf(leader)).deal.hand;
  await table.send(deal.turn, { type: "call", card: called });
  const page = await table.open(0, withClock);
  const unmasking = page.locator(".speech").waitFor();
  await table.send(leader, { type: "play", card: called });
  await unmasking;
  await page.clock.runFor(4000);
  expect.soft(await page.locator(".speech").count()).toBe(0);

  await table.advance();
  const { events } = await new Api(club.server.url).record(table.id);
  const { seq } = events.find(({ type, card }) => type === "played" && card === called);
  await page.goto(`${club.server.url}/r/${table.id}?at=${seq}`);
  await page.locator(".played").first().waitFor();
  expect(await page.locator(".speech").count()).toBe(0);
  await page.close();
});
