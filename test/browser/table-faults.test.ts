/** Faults that other card games have shipped. widget.test.ts has "replay leaks into live state" and "narrow embed". */
import { variantOf } from "@briscola/rules";
import { test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { button, playable, shown } from "../support/table.ts";
import { tap } from "../support/wire.ts";

const club = await clubForFile();

const winningCard = ({ deal: { trick, hand, trump, stock } }) =>
  trick.length === 1 && stock > 0
    ? hand.findIndex((card) => variantOf({ players: 2 }).winningPlay([...trick, { seat: 0, card }], trump).seat === 0)
    : -1;

/** A table at which seat 0 can take the trick with its next card, and will then lead. */
async function aboutToWin() {
  const table = await club.table({ players: 2 }, ["Ada", "Bea"]);
  const view = await table.advance((view) => view.legal.length > 0 && winningCard(view) >= 0);
  return view.result ? aboutToWin() : { table, view, index: winningCard(view) };
}

test.concurrent.for(["instant", "normal"])(
  "double click: at the %s pace, one card is played",
  async (pace, { expect }) => {
    const { table, view, index } = await aboutToWin();
    const page = await table.open(0, { preferences: { pace }, isHasty: true });
    const { x, y, width, height } = await playable(page).nth(index).boundingBox();
    const input = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000 + 1;
    async function click(clickCount, after) {
      const at = { x: x + width / 2, y: y + height / 2, button: "left", clickCount, timestamp: timestamp + after };
      for (const type of ["mousePressed", "mouseReleased"])
        await input.send("Input.dispatchMouseEvent", { type, ...at });
    }
    await click(1, 0);
    // The worst case: the answer is back between the two clicks, and another card is under the pointer.
    if (pace === "instant") await page.waitForFunction((move) => view.move > move && view.legal[0], view.move);
    await click(2, 0.05);
    await page.waitForFunction((move) => view.move > move && view.legal[0], view.move);
    // The socket keeps order, so once this is answered any second card would have been played.
    await button(page, "Say something").press("Enter");
    await button(page, "Oops!").press("Enter");
    await page.locator(".speech").waitFor();
    expect(await table.viewOf()).toMatchObject({ move: view.move + 1, deal: { turn: 0, trick: [] } });
    await page.close();
  },
);

test.concurrent("trick vanishes: all its cards stay in sight, and can be looked at again", async ({ expect }) => {
  const table = await club.table({ players: 4 }, ["Ada", "Bea", "Ciro", "Dino"]);
  await table.advance(({ deal }) => deal.trick.length === 3);
  const page = await table.open(0, { preferences: { pace: "normal" }, before: (page) => page.clock.install() });
  await page.clock.pauseAt(Date.now() + 5000);
  await table.advance(({ deal }) => deal.tricks.length === 1);
  const onTable = () => page.locator(".played").count();
  await expect.poll(onTable).toBe(4);
  await page.clock.runFor(1000);
  expect(await onTable()).toBe(4);
  expect(await page.locator(".winning").count()).toBe(1);
  await page.clock.resume();
  await expect.poll(onTable).toBe(0);
  await button(page, "Last trick").click();
  const pictures = page.getByRole("dialog").getByRole("img", { name: / of / });
  await expect.poll(() => pictures.evaluateAll((all) => all.filter((image) => image.naturalWidth > 0).length)).toBe(4);
  await page.close();
});

test.concurrent.for(["kept", "lost"])(
  "background tab: with its socket %s, it wakes at the current table",
  async (socket, { expect }) => {
    const table = await club.table({ players: 2 }, ["Ada", "Bea"]);
    const page = await club.visitor({ key: table.keyOf(0), preferences: { pace: "relaxed" } });
    const wire = await tap(page);
    await page.clock.install();
    await page.goto(table.url);
    await page.waitForFunction(() => window.view);
    const setHidden = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        told.length = 0;
      }, hidden);

    await setHidden(true);
    // No timer runs from here until the table has been seen to be current.
    await page.clock.pauseAt(Date.now() + 300_000);
    if (socket === "lost") await wire.cut();
    const current = await table.advance(({ move, legal }) => move > 6 && legal.length > 0);
    if (socket === "kept") {
      await page.waitForFunction((move) => view.move === move, current.move);
      await expect.poll(() => page.title()).toContain("Your turn");
    }
    wire.isDown = false;
    await setHidden(false);
    await page.waitForFunction((move) => view.move === move, current.move);
    expect(await page.evaluate(() => told.filter(({ type }) => type === "briscola-move"))).toEqual([]);
    expect((await shown(page)).deal).toEqual(current.deal);
    await page.clock.resume();
    await playable(page).first().click();
    await expect.poll(async () => (await table.viewOf()).move).toBe(current.move + 1);
    await page.close();
  },
);
