/** Every screen, with long names: its geometry in several viewports, and what axe makes of it. */
import { test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { layoutFaults } from "../support/geometry.ts";
import { briskly, button, LONG_NAMES, playable, violations } from "../support/table.ts";
import { tap } from "../support/wire.ts";

const club = await clubForFile();
/** In these a waiting room needn't scroll either. */
const ROOMY = [
  [320, 568],
  [844, 390],
  [1440, 900],
  [390, 844],
];
const VIEWPORTS = [[280, 480], [568, 320], [667, 375], ...ROOMY];

const ALIKE = [LONG_NAMES[0], "Nonna", "Nonno", ...LONG_NAMES.slice(2)];

async function inEveryViewport(page, viewports = VIEWPORTS) {
  const faults = [];
  for (const [width, height] of viewports) {
    await page.setViewportSize({ width, height });
    faults.push(...(await layoutFaults(page)).map((fault) => `${width}×${height}: ${fault}`));
  }
  return faults;
}

const faultsOf = async (page, viewports) => [...(await inEveryViewport(page, viewports)), ...(await violations(page))];

/** A dialog lies on the table on purpose, so only its own controls are measured. */
async function faultsOfDialog(page, ...path) {
  for (const name of path) await page.getByRole("button", { name }).first().click();
  await page.getByRole("dialog").waitFor();
  if (path.at(-1) === "Score sheet") await page.getByRole("table").waitFor();
  const small = (await layoutFaults(page)).filter((fault) => fault.endsWith("to tap"));
  const faults = [...small, ...(await violations(page))];
  await page.keyboard.press("Escape");
  return faults.map((fault) => `${path}: ${fault}`);
}

test.for([
  { players: 2, openHands: true },
  { players: 3, wins: 2 },
  { players: 4, clock: 600 },
  { players: 5 },
  { players: 6, clock: 600, partnersShowHands: true },
])("a full trick and the result at %j", async (rules, { expect }) => {
  const table = await club.table(rules, ALIKE.slice(0, rules.players));
  const isLast = ({ deal }) => deal.trick.length === rules.players - 1;
  const { deal } = await table.advance(isLast, briskly);
  const page = await club.visitor({ key: table.keyOf(deal.turn), colorScheme: rules.players % 2 ? "dark" : "light" });
  const wire = await tap(page);
  await page.goto(table.url);
  await playable(page).first().waitFor();
  expect.soft(await faultsOf(page)).toEqual([]);

  // The card is held up on its way, so that the trick stays on the table.
  wire.up = () => {};
  await playable(page).first().press("Enter");
  await page
    .locator(".played")
    .nth(rules.players - 1)
    .waitFor();
  expect.soft(await inEveryViewport(page)).toEqual([]);

  if (rules.partnersShowHands) {
    const { move } = await table.advance((view) => view.deal.stock === 0 && isLast(view));
    await page.waitForFunction((move) => view.move === move, move);
    expect.soft(await inEveryViewport(page)).toEqual([]);
  }
  await table.advance();
  await table.send((deal.turn + 1) % rules.players, { type: "rematch" });
  await button(page, "Accept the rematch").waitFor();
  expect.soft(await faultsOf(page)).toEqual([]);
  await page.close();
});

test.for([
  ["rank", "en"],
  ["points", "it"],
  ["rank", "nl"],
])("the %s auction and the call, in %s", async ([auction, locale], { expect }) => {
  const table = await club.table({ players: 5, auction }, LONG_NAMES.slice(0, 5));
  const page = await table.open((await table.viewOf()).deal.turn, { locale });
  await page.locator(".choices").waitFor();
  expect.soft(await faultsOf(page)).toEqual([]);
  await page.locator(".auction .primary").click();
  await page.locator(".auction:not(.paper)").waitFor();
  expect.soft(await faultsOf(page)).toEqual([]);
  await table.advance(({ deal }) => deal.phase === "call", briskly);
  await page.locator(".callable").waitFor();
  expect.soft(await faultsOf(page)).toEqual([]);
  await page.close();
});

test("the waiting room, the strips and every dialog", async ({ expect }) => {
  const table = await club.table({ players: 6, start: "host", wins: 2 }, LONG_NAMES.slice(0, 5), { fill: false });
  const [host, guest] = [await table.open(0), await table.open(null, { colorScheme: "dark" })];
  expect.soft([...(await faultsOf(host, ROOMY)), ...(await faultsOf(guest, ROOMY))]).toEqual([]);
  for (const name of ["Options", "Free seat", "Massimiliano", "QR code"]) {
    expect.soft(await faultsOfDialog(host, name)).toEqual([]);
  }
  expect.soft(await faultsOfDialog(guest, "Menu")).toEqual([]);

  await button(host, "Fill up with bots").click();
  await button(host, "Deal the cards").click();
  await host.locator(".plate").first().waitFor();
  await table.advance(({ deal }) => deal.number === 2 && deal.tricks.length === 1);
  const menus = ["Score sheet", "Link to this table", "Leave the game"].map((name) => ["Menu", name]);
  for (const path of [["Card order"], ["Last trick"], ["Say something"], ["Menu"], ...menus]) {
    expect.soft(await faultsOfDialog(host, ...path)).toEqual([]);
  }
  await button(host, "Last trick").click();
  await host.locator(".spread").waitFor();
  expect.soft((await inEveryViewport(host)).filter((fault) => /dialog.* scrolls/.test(fault))).toEqual([]);
  await host.keyboard.press("Escape");
  await host.emulateMedia({ colorScheme: "dark" });
  expect.soft([...(await faultsOfDialog(host, "Menu")), ...(await faultsOfDialog(host, "Say something"))]).toEqual([]);

  await (await table.open(3)).close();
  const claim = guest.getByRole("button", { name: "I’m WWW" });
  await claim.waitFor();
  expect.soft(await faultsOf(guest, ROOMY)).toEqual([]);
  await claim.click();
  await button(host, "Let them in").waitFor();
  expect.soft(await faultsOf(host, ROOMY)).toEqual([]);

  await guest.goto(`${club.server.url}/g/000000000000`);
  await guest.getByText("No game at this link").waitFor();
  expect.soft(await violations(guest)).toEqual([]);
  await Promise.all([host.close(), guest.close()]);
});
