/** A second tap never does a second thing. */
import { test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { button, playable } from "../support/table.ts";
import { tap } from "../support/wire.ts";

const club = await clubForFile();

/** A visitor whose taps come when the test says, however slow the machine is, and the commands that their page sends. */
async function hasty(table, seat = 0, options = {}) {
  let wire;
  const before = async (page) => {
    wire = await tap(page);
  };
  const page = await table.open(seat, { isHasty: true, before, ...options });
  const input = await page.context().newCDPSession(page);
  let time = Date.now() / 1000 + 1000;
  async function click(target, after) {
    const { x, y, width, height } = await target.boundingBox();
    time += after / 1000;
    const at = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1, timestamp: time };
    for (const type of ["mousePressed", "mouseReleased"]) await input.send("Input.dispatchMouseEvent", { type, ...at });
  }
  /** Taps `first`, and 200 ms later `second`, which a transform has put under the same finger. */
  async function twice(first, second) {
    const { x, y, width, height } = await first.boundingBox();
    await click(first, 1000);
    await second.evaluate(
      (control, finger) => {
        const box = control.getBoundingClientRect();
        const [dx, dy] = [finger.x - box.x - box.width / 2, finger.y - box.y - box.height / 2];
        for (let part = control; part; part = part.parentElement) part.style.overflow = "visible";
        Object.assign(control.style, { position: "relative", left: `${dx}px`, top: `${dy}px`, transition: "none" });
      },
      { x: x + width / 2, y: y + height / 2 },
    );
    await click(second, 200);
  }
  const sent = () => wire.sent.map(({ type }) => type);
  return { page, wire, sent, twice, once: (target) => click(target, 1000) };
}

test.concurrent("the confirmation that opens under a finger isn't confirmed, nor the card beneath it played", async ({
  expect,
}) => {
  const table = await club.table({ players: 2 }, ["Ada", "Bea"]);
  await table.advance(({ legal }) => legal.length > 0);
  const { page, sent, once, twice } = await hasty(table);
  const confirm = page.getByRole("dialog", { name: "Resign?" }).getByRole("button", { name: "Resign" });
  await once(button(page, "Menu"));
  await twice(button(page, "Resign"), confirm);
  await twice(button(page, "Keep playing"), playable(page).first());
  await once(button(page, "Say something"));
  await twice(button(page, "Oops!"), playable(page).last());
  await page.locator(".speech").waitFor();
  expect(sent()).toEqual(["say"]);
  await page.close();
});

test.concurrent("a winning bid doesn't call a suit too", async ({ expect }) => {
  const table = await club.table({ players: 5 }, ["Ada", "Bea", "Ciro", "Dino", "Eva"]);
  const { deal } = await table.advance(
    ({ deal }) => deal.bids.length === 4,
    () => ({ type: "pass" }),
  );
  const { page, sent, twice } = await hasty(table, deal.turn);
  await twice(page.getByRole("button", { name: /^Bid / }), page.getByRole("button", { name: /^Call the / }));
  await button(page, "Say something").press("Enter");
  await button(page, "Oops!").press("Enter");
  await page.locator(".speech").waitFor();
  expect(sent()).toEqual(["bid", "say"]);
  await page.close();
});

test.concurrent("on a slow line, pressing again sends nothing more, and so gets no false error", async ({ expect }) => {
  const table = await club.table({ players: 2, start: "host" }, ["Ada"], { fill: false });
  const { page, wire, sent, once } = await hasty(table);
  for (const name of ["Fill up with bots", "Deal the cards"]) {
    wire.up = () => {};
    await once(button(page, name));
    await once(button(page, name));
    wire.up = (command) => command;
    await wire.cut();
    wire.isDown = false;
    await button(page, name).waitFor({ state: "detached" });
  }
  expect(new Set(wire.sent.map(({ id }) => id)).size).toBe(2);
  expect([...new Set(sent())]).toEqual(["fill", "start"]);
  await page.close();
});
