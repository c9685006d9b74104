/** Games among people: meeting, talking, vanishing and coming back. The waits on real clocks overlap. */
import { Api } from "@briscola/client";
import { test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { button, playable, playOn, shown } from "../support/table.ts";
import { tap } from "../support/wire.ts";

const club = await clubForFile();

async function quickPlay(name, players = 2) {
  const page = await club.visitor({ name });
  await page.goto(club.server.url);
  await page.getByRole("radio", { name: new RegExp(`^${players}`) }).press("Space");
  await page.getByRole("button", { name: /quick/i }).click();
  await page.waitForFunction(() => typeof window.view?.you === "number");
  return page;
}

test.concurrent("two meet through quick play, one vanishes, and the other finishes", async ({ expect }) => {
  const [ada, bea] = [await quickPlay("Ada"), await quickPlay("Bea")];
  expect(bea.url()).toBe(ada.url());
  await ada.getByRole("timer").waitFor();
  await bea.context().close();
  await ada.getByText("Away", { exact: true }).waitFor();
  const { seats, result } = await playOn(ada);
  expect(result.ending).toBeUndefined();
  expect(seats.find(({ name }) => name === "Bea").standIn).toBe("timeout");
  await ada.close();
});

test.concurrent("quick play offers bots after a wait", async ({ expect }) => {
  const page = await quickPlay("Ada", 3);
  await page.getByText("Waiting for 2 more players…").waitFor();
  expect(await button(page, "Fill up with bots").count()).toBe(0);
  await button(page, "Fill up with bots").click();
  await playable(page).first().waitFor();
  await page.close();
});

test.concurrent("the clock runs on a device that is a day wrong, and a seat lost to it is taken back", async ({
  expect,
}) => {
  const table = await club.table({ players: 2, clock: 10 }, ["Ada", "Bea"]);
  const before = (page) => page.clock.setSystemTime(Date.now() + 86_400_000);
  const page = await table.open(0, { before });
  // Bea stops once the bot has the seat, or the two of them would finish the game at once.
  table.attend(1, ({ seats }) => !seats[0].standIn);
  const left = async () => Number(await page.getByRole("timer").textContent());
  await expect.poll(async () => (await left()) > 0 && (await left()) < 10, { timeout: 60_000 }).toBe(true);
  await page.getByText("Time ran out, so a bot moved for you.").waitFor();
  await button(page, "I’m back").click();
  await expect.poll(async () => (await table.viewOf()).seats[0].standIn).toBeUndefined();
  await page.close();
});

test.concurrent("a player who is long gone can be handed to a bot, if the server agrees", async ({ expect }) => {
  const table = await club.table({ players: 2 }, ["Ada", "Bea"]);
  await table.advance(({ legal }) => legal.length === 0);
  const bea = await table.open(1);
  const ada = await club.visitor({ key: table.keyOf(0) });
  const wire = await tap(ada);
  // Two minutes are too long for a test, so only the page is told that they have nearly passed.
  wire.down = (frame) => (frame.presence ? { ...frame, now: frame.now + 118_000 } : frame);
  await ada.goto(table.url);
  await ada.getByText("Bea’s turn").waitFor();
  expect(await button(ada, "Let a bot play").count()).toBe(0);
  await bea.close();
  await button(ada, "Let a bot play").click();
  await ada.getByText(/^Give them \d+ more seconds to come back\.$/).waitFor();
  expect(wire.sent).toMatchObject([{ type: "hand-over", seat: 1 }]);
  await ada.close();
});

test.concurrent("someone whose storage and cookies were wiped gets the seat back", async ({ expect }) => {
  const table = await club.table({ players: 2 }, ["Ada", "Bea"]);
  const { deal } = await table.advance(({ move, legal }) => move > 2 && legal.length > 0);
  const [ada, bea] = [await table.open(0), await table.open(1)];
  // Or the cookie would bring the key back. It is written a moment after the table opens.
  await ada.waitForFunction(() => document.cookie.includes("briscola-kept"));
  await ada.context().clearCookies();
  await ada.evaluate(() => {
    localStorage.clear();
    localStorage.setItem("wiped", "yes");
  });
  await ada.reload();
  await button(ada, "I’m Ada").click();
  await bea.getByRole("img", { name: "1 watching" }).waitFor();
  await button(bea, "No").click();
  await ada.getByText("The table said no.").waitFor();
  expect((await shown(ada)).deal.hand).toBeNull();

  await button(ada, "I’m Ada").click();
  await button(bea, "Let them in").click();
  await playable(ada).first().click();
  await expect.poll(async () => (await table.viewOf(1)).move).toBeGreaterThan(3);
  expect((await shown(ada)).deal.hand).toContain(deal.hand[1]);
  expect((await table.viewOf(0)).you).toBeNull();
  await Promise.all([ada.close(), bea.close()]);
});

test.concurrent("one friend resigns, and the two play a rematch with fresh entropy", async ({ expect }) => {
  const table = await club.table({ players: 2 }, ["Ada", "Bea"]);
  const friends = [await table.open(0), await table.open(1)];
  const [ada, bea] = friends;
  for (const name of ["Menu", "Resign", "Resign"]) await button(ada, name).click();
  await bea.getByText("Ada resigned.").waitFor();
  await Promise.all([ada.getByText("Bea: Good game!").waitFor(), button(bea, "“Good game!”").click()]);
  await button(ada, "Rematch").click();
  await ada.getByText("Waiting for Bea…").waitFor();
  await button(bea, "Accept the rematch").click();
  await bea.waitForFunction((id) => view.id !== id, table.id);

  const [{ id, commitment, seats }] = await Promise.all(friends.map((page) => playOn(page)));
  expect(seats.map(({ name }) => name)).toEqual(["Ada", "Bea"]);
  const { events } = await new Api(club.server.url).record(id);
  for (const [seat, page] of friends.entries()) {
    const { entropy } = events.find((event) => event.type === "seated" && event.seat === seat);
    const kept = await page.evaluate(() => JSON.parse(localStorage.getItem(`briscola:witnesses:${location.origin}`)));
    expect(kept).toEqual([{ id, commitment, entropy, isSeated: true }]);
    await page.close();
  }
});

test.concurrent("partners read a signal, rivals only notice it, and a leaver's seat goes to a bot", async ({
  expect,
}) => {
  const table = await club.table({ players: 4 }, ["Ada", "Bea", "Ciro", "Dino"]);
  await table.advance(({ deal }) => deal.tricks.length === 1);
  const [ada, bea, ciro] = await Promise.all([table.open(0), table.open(1), table.open(2, { locale: "it" })]);
  const bubble = (page) => page.locator(".speech").textContent();
  await button(ada, "Say something").click();
  const bubbles = Promise.all([bubble(bea), bubble(ciro)]);
  await ada.getByRole("button", { name: "Ace of trumps" }).click();
  expect(await bubbles).toEqual(["👀 makes a signal", "😬 Asso di briscola"]);

  await button(bea, "Say something").click();
  await bea.getByLabel("Show what others say").uncheck();
  await table.send(3, { type: "say", phrase: "carico" });
  await ciro.getByText("Dino: Metti un carico!").waitFor({ state: "attached" });
  await button(bea, "Hello!").click();
  await bea.locator(".speech").getByText("Hello!").waitFor();
  expect(await bea.locator(".speech").getByText("Carico").count()).toBe(0);

  for (const name of ["Menu", "Leave the game", "Leave the game"]) await button(bea, name).click();
  await ada.getByText("Bot plays").waitFor();
  await bea.getByText("All seats are taken").waitFor();
  await Promise.all([ada, bea, ciro].map((page) => page.close()));
});
