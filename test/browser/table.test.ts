/** Whole games at the site's table. */
import { pointsOfSide, variantOf } from "@briscola/rules";
import { test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { cardName } from "../support/replays.ts";
import { briskly, button, playable, playOn, shown } from "../support/table.ts";
import { tap } from "../support/wire.ts";

const club = await clubForFile();
const counted = (page) => page.locator(".sides b").allTextContents();

test.concurrent.for([2, 3, 4, 6])(
  "%i play to the end, and the points are the server's",
  async (players, { expect }) => {
    const table = await club.table({ players });
    const page = await table.open();
    await playOn(page);
    const { last, result } = await table.viewOf();
    const sides = players === 3 ? [0, 1, 2] : [0, 1];
    await expect
      .poll(() => counted(page))
      .toEqual(sides.map((seat) => `${pointsOfSide(last.points, variantOf({ players }).sideOf(seat))}`));
    const headline = result.winners.includes(0)
      ? "You win!"
      : result.winners.length
        ? "Better luck next time"
        : "A draw";
    expect(await page.locator(".outcome h2").textContent()).toBe(headline);
    const told = await page.evaluate(() => told.map(({ type }) => type));
    expect(told.filter((type) => type === "briscola-end")).toHaveLength(1);
    await page.close();
  },
);

test.concurrent("Chiamata against four bots: the auction, the call, the unmasking and the score sheet", async ({
  expect,
}) => {
  const table = await club.table({ players: 5, auction: "points" });
  const page = await table.open();
  await page.getByRole("slider").fill(await page.getByRole("slider").getAttribute("max"));
  await button(page, "Bid 120").click();
  await page.getByRole("button", { name: /^Call the / }).click();
  await page.getByText("Caller 120").waitFor();
  await playOn(page);
  const { last, seats } = await table.viewOf();
  expect(last.bid).toMatchObject({ seat: 0, points: 120 });
  await page.getByText(/^Ada called the .* and needed 120\.$/).waitFor();
  expect(await page.locator(".names").first().textContent()).toContain(seats[last.partner].name);

  await button(page, "Menu").click();
  await button(page, "Score sheet").click();
  const signed = last.scores.map((score) => (score > 0 ? `+${score}` : `−${-score}`));
  await expect.poll(() => page.locator(".sheet tfoot td").allTextContents()).toEqual(signed);
  const took = pointsOfSide(last.points, [...new Set([0, last.partner])]);
  const partner = last.partner ? `with ${seats[last.partner].name}` : "alone";
  expect(await page.locator(".sheet td.soft").textContent()).toContain(`Took ${took}, ${partner}.`);
  await page.close();
});

test.concurrent("the partner in Chiamata stays hidden until the called card is played", async ({ expect }) => {
  const table = await club.table({ players: 5 }, ["Ada", "Bea", "Ciro", "Dino", "Eva"]);
  for (const seat of [0, 1, 2, 3, 4]) table.attend(seat);
  const caller = (await table.advance(({ deal }) => deal.phase === "call", briskly)).deal.turn;
  const hands = await Promise.all([0, 1, 2, 3, 4].map(async (seat) => (await table.viewOf(seat)).deal.hand));
  const called = ["Ad", "Ac", "As", "Ab"].find((ace) => !hands[caller].includes(ace)) ?? "Ad";
  const partner = hands.findIndex((hand) => hand.includes(called));
  await table.send(caller, { type: "call", card: called });
  const page = await table.open(null);
  const roles = () => page.locator(".plate small").allTextContents();
  await expect.poll(roles).toEqual(["Caller 61"]);

  const isOut = ({ deal }) => deal.tricks.some(({ cards }) => cards.includes(called));
  await table.advance(isOut, (view) => view.legal.find(({ card }) => card === called) ?? view.legal[0]);
  const role = (seat) =>
    seat === caller ? `${seat === partner ? "Alone" : "Caller"} 61` : seat === partner ? "With caller" : "Defender";
  await expect.poll(roles).toEqual([0, 1, 2, 3, 4].map(role));
  expect(await page.locator(".called img").evaluateAll((all) => all.map(({ alt }) => alt))).toEqual([cardName(called)]);
  await page.close();
});

test.concurrent("a game by keyboard alone, with every move announced", async ({ expect }) => {
  const table = await club.table({ players: 4 });
  const page = await table.open();
  await playable(page).first().waitFor();
  while ((await page.locator(".hand button:focus").count()) === 0) await page.keyboard.press("Tab");
  const ways = [["Enter"], ["ArrowRight", "Space"], ["3"]];
  for (let turn = 0; turn < 10; turn++) {
    await page.locator('.hand button[aria-disabled="false"]:focus').waitFor();
    const { move, deal } = await shown(page);
    const way = turn < 6 ? turn % 3 : 0;
    const name = await playable(page).nth(way).getAttribute("aria-label");
    for (const key of ways[way]) await page.keyboard.press(key);
    await page.waitForFunction((move) => view.result || (view.move > move && view.legal[0]), move);
    expect((await shown(page)).deal.hand).not.toContain(deal.hand[way]);
    expect(await page.getByRole("log").textContent()).toContain(`Ada plays the ${name}`);
  }
  const log = await page.getByRole("log").textContent();
  for (const { name } of (await table.viewOf()).seats) expect(log).toContain(`${name} plays the`);

  await page.locator(".outcome h2:focus").waitFor();
  await button(page, "Rematch").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.waitForFunction((id) => view.id !== id && view.status === "playing", table.id);
  await page.close();
});

test.concurrent("a game through a dropped connection and a reload", async ({ expect }) => {
  const table = await club.table({ players: 6 });
  const page = await club.visitor({ key: table.keyOf(0) });
  const wire = await tap(page);
  await page.goto(table.url);
  const before = await playOn(page, ({ deal }) => deal.tricks.length === 2);
  await wire.cut();
  await page.getByText("Reconnecting…").waitFor();
  await playable(page).first().press("Enter");
  await expect.poll(() => page.locator(".hand button").count()).toBe(2);
  expect((await table.viewOf()).move).toBe(before.move);

  wire.isDown = false;
  await page.getByText("Reconnecting…").waitFor({ state: "detached" });
  const after = await playOn(page, ({ deal }) => deal.tricks.length === 3);
  expect(after.deal.tricks[2].cards).toContain(before.deal.hand[0]);
  await page.reload();
  expect((await playOn(page, () => true)).deal.hand).toEqual(after.deal.hand);
  expect((await playOn(page)).status).toBe("finished");
  await page.close();
});
