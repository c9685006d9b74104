import { Api } from "@briscola/client";
import { expect, test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { misfits } from "../support/fit.ts";
import { newPlayer, playOverHttp } from "../support/players.ts";
import { caption, cardName, finishedGame, openHands, openReplay } from "../support/replays.ts";
import { button, LONG_NAMES, violations } from "../support/table.ts";

const club = await clubForFile();
const page = await club.visitor({ hasTouch: true });
const duel = await finishedGame(club.server, { players: 2 });
const match = await finishedGame(club.server, { players: 5, deals: 2 }, LONG_NAMES);

const plays = ({ record }) => record.events.filter(({ type }) => type === "played");
const position = () => page.getByRole("slider").inputValue().then(Number);
const platePoints = () => page.locator(".plate .points").allTextContents();

test.each([
  { players: 2, wins: 2, openHands: true },
  { players: 3 },
  { players: 4, partnersShowHands: true },
  { players: 5, auction: "points", multipliers: true },
  { players: 6 },
])("playing to the end of %j gives the live result", async (rules) => {
  const { url, live } = await finishedGame(club.server, rules);
  await openReplay(page, url);
  await button(page, "Play").click();
  await expect.poll(() => caption(page)).toContain("Result");

  const { points } = live.deal;
  const ofTeam = (seat) => points.reduce((sum, taken, other) => sum + (other % 2 === seat % 2 ? taken : 0), 0);
  const due = points.map((own, seat) => `${[4, 6].includes(rules.players) ? ofTeam(seat) : own}`);
  await expect.poll(platePoints).toEqual(due);
  const ends = await page.evaluate(() => told.filter(({ type }) => type === "briscola-end"));
  expect(ends.map(({ detail }) => detail.result)).toEqual([live.result]);
  const winners = new Intl.ListFormat("en").format(live.result.winners.map((seat) => live.seats[seat].name));
  expect(await caption(page)).toContain(winners ? ` ${winners} win` : "A draw");
  if (rules.wins) expect(await caption(page)).toContain(`Result · 2–${Math.min(...live.scores)}`);
});

test("a link opens at its card, with what its seat knew, and the address follows", async () => {
  const { seq, card, seat } = plays(duel)[6];
  const fetched = [];
  page.on("request", (request) => request.url().includes("/api/") && fetched.push(new URL(request.url()).pathname));
  await openReplay(page, `${duel.url}?at=${seq}&seat=1`);
  const handOf = async (holder) => (await duel.api.viewAt(duel.id, seq, holder)).view.deal.hand.map(cardName);
  expect(await caption(page)).toContain(`Trick 4 of 20 | ${duel.live.seats[seat].name} plays the ${cardName(card)}`);
  expect(await openHands(page)).toEqual([[], await handOf(1)]);
  await expect.poll(() => page.title()).toBe("Replay: Ada, Bruno · Briscola");

  await button(page, "Whose cards to see").click();
  await button(page, "All hands open").click();
  await expect.poll(() => openHands(page)).toEqual([await handOf(0), await handOf(1)]);
  await page.keyboard.press("1");
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(`${duel.url}?at=${seq + 1}&seat=0`);
  expect(fetched).toEqual([`/api/games/${duel.id}/replay`]);
  page.removeAllListeners("request");
});

test("a position or a seat that the game doesn't have falls back to one that it has", async () => {
  await openReplay(page, `${duel.url}?at=99999&seat=7`);
  expect(await position()).toBe(40);
  await openReplay(page, `${duel.url}?at=-3&seat=two`);
  expect((await openHands(page)).map((hand) => hand.length)).toEqual([3, 3]);
});

test("buttons, keys, swipes, the slider, the list and the chart all move it", async () => {
  await openReplay(page, duel.url);
  const touch = await page.context().newCDPSession(page);
  async function swipe(from, to) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: from, y: 300 }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: to, y: 305 }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const steps = [
    [() => button(page, "Next card").click(), 1],
    [() => button(page, "Next trick").click(), 2],
    [() => page.keyboard.press("ArrowDown"), 4],
    [() => button(page, "Previous card").click(), 3],
    [() => page.keyboard.press("ArrowUp"), 2],
    [() => swipe(300, 150), 3],
    [() => swipe(150, 300), 2],
    [() => page.getByRole("slider").fill("17"), 17],
    [() => page.keyboard.press("ArrowLeft"), 16],
    [() => page.keyboard.press("End"), 40],
    [() => page.keyboard.press("ArrowUp"), 38],
    [() => page.locator(".replay").press("Space"), 40],
    [() => button(page, "To the start").click(), 0],
    [() => button(page, "Tricks").click(), 0],
    [() => page.locator(".chart-plot").click(), 20],
    [() => page.locator(".trick-list button").nth(3).click(), 6],
  ];
  for (const [act, due] of steps) {
    await act();
    await expect.poll(position, { message: `${act}` }).toBe(due);
  }
  expect(await page.locator(".played").count()).toBe(2);
});

test("pausing holds the replay still", async () => {
  const slow = await club.visitor({ preferences: { pace: "normal" } });
  await slow.clock.install();
  await openReplay(slow, duel.url);
  await button(slow, "Play").click();
  await expect.poll(() => caption(slow)).toContain("Trick");
  await button(slow, "Pause").click();
  const held = await caption(slow);
  await slow.clock.runFor(60_000);
  expect(await caption(slow)).toBe(held);
  await slow.context().close();
});

test("Chiamata steps by deal, and keeps the partner from a seat that didn't know", async () => {
  const { events } = match.record;
  const { seq, card } = events.find(({ type }) => type === "called");
  const partner = events.find(({ hands }) => hands).hands.findIndex((hand) => hand.includes(card));
  await openReplay(page, `${match.url}?at=${seq}&seat=${(partner + 1) % 5}`);
  await button(page, "Tricks").click();
  expect(await page.locator('.plate[data-camp="1"]').count()).toBe(0);
  expect(await page.locator(".chart li").count()).toBe(5);
  await page.keyboard.press("0");
  await expect.poll(() => page.locator(".chart li").count()).toBe(2);
  await button(page, "Next deal").click();
  await expect.poll(() => caption(page)).toContain("Deal 2 · The auction");
  await page.keyboard.press("PageUp");
  await expect.poll(position).toBe(0);
  await page.keyboard.press("End");
  await expect.poll(() => caption(page)).toContain(`Result · +${Math.max(...match.live.scores)}`.replace("+0", "0"));
});

test("a running game is followed live with no hand in sight, through a restart, and opens when it ends", async () => {
  const table = await club.table({ players: 2 }, ["Ada"], { fill: false });
  const received = [];
  const watcher = await club.visitor({ key: table.keyOf(0) });
  watcher.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(payload)));
  await watcher.goto(`${club.server.url}/r/${table.id}?seat=0`);
  await watcher.getByText("This game hasn’t started").waitFor();
  const people = [new Api(club.server.url, table.keyOf(0)), newPlayer(club.server.url)];
  await people[1].send(table.id, { type: "sit", name: "Bruno" });
  await watcher.locator(".plate").first().waitFor();
  await playOverHttp({ id: table.id, people }, ({ move }) => move === 11);
  const { deal } = await table.viewOf(0);
  await expect.poll(() => watcher.locator(".plate .points").allTextContents()).toEqual(deal.points.map(String));
  await expect.poll(() => caption(watcher)).toContain("Live Trick 6 of 20");
  expect(await openHands(watcher)).toEqual([[], []]);
  for (const card of deal.hand) expect(received.join()).not.toContain(`"${card}"`);
  await button(watcher, "Tricks").click();
  expect(await button(watcher, "Try it from here").isDisabled()).toBe(true);

  await club.server.kill();
  await expect.poll(() => caption(watcher)).toContain("Offline");
  await club.server.restart();
  await table.send(0, { type: "resign" });
  await expect.poll(() => caption(watcher)).toMatch(/^\s*Result.* wins by resignation/);
  expect((await openHands(watcher))[0]).toEqual(deal.hand.map(cardName));
  await watcher.context().close();
});

test("the replay fits every screen, with the longest names", async () => {
  const six = await finishedGame(club.server, { players: 6 }, LONG_NAMES);
  for (const url of [`${six.url}?at=${plays(six)[11].seq}`, `${match.url}?at=${plays(match)[4].seq}`]) {
    await openReplay(page, url);
    expect(await misfits(page)).toEqual([]);
    await page.keyboard.press("2");
    expect(await misfits(page)).toEqual([]);
  }
  await button(page, "Tricks").click();
  expect(await misfits(page)).toEqual([]);
});

test("axe passes the viewer and its dialogs, which fit too", async () => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await openReplay(page, `${duel.url}?at=12`);
  expect(await violations(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 844 });
  await button(page, "Tricks").click();
  expect(await violations(page)).toEqual([]);
  for (const name of ["Was the shuffle fair?", "Whose cards to see", "Share this replay"]) {
    await button(page, name).click();
    expect([...(await violations(page)), ...(await misfits(page))], name).toEqual([]);
    await button(page.getByRole("dialog"), "Close").click();
    await page.keyboard.press("Escape");
  }
});
