/** One player on many devices, getting back in, and their data. */
import { readFileSync } from "node:fs";
import { Api, PlayerApi } from "@briscola/client";
import { afterEach, expect, test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { misfits } from "../support/fit.ts";
import { button, playable, violations } from "../support/table.ts";

const club = await clubForFile();
afterEach(() => Promise.all(club.browser.contexts().map((context) => context.close())));

/** A visitor is given a key only for 127.0.0.1, so under these names each starts with none. */
const SECURE = club.server.url.replace("127.0.0.1", "localhost");
const PLAIN = club.server.url.replace("127.0.0.1", "plain.test");
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Safari/604.1";

async function arrive(address, options) {
  const page = await club.visitor(options);
  await page.goto(address);
  return page;
}

async function tap(page, ...names) {
  for (const name of names) await button(page, name).last().click();
}

const see = (page, text) => page.getByText(text).first().waitFor();
const stored = (page, name) => page.evaluate((name) => JSON.parse(localStorage.getItem(`briscola:${name}`)), name);
const keyOf = (page) => stored(page, `key:${new URL(page.url()).origin}`);
const playerOf = (key) => new PlayerApi(new Api(club.server.url, key));
const cookiesOf = async (page) => (await page.context().cookies()).map(({ value }) => decodeURIComponent(value)).join();
const wipeStorage = (page) => page.evaluate(() => localStorage.clear());
const faultsOf = async (page) => [...(await violations(page)), ...(await misfits(page, { mayScroll: true }))];

function requestsOf(page) {
  const paths = [];
  page.on("request", (request) => paths.push(`${request.method()} ${new URL(request.url()).pathname}`));
  return () => paths.filter((path) => /keepsake|api\/me/.test(path));
}

/** Starts a game against a bot, and gives its id. */
async function playBot(page) {
  await tap(page, "Play a bot");
  await playable(page).first().waitFor();
  return page.url().split("/").at(-1);
}

async function resigned(key) {
  const api = new Api(club.server.url, key);
  const { id } = await api.createGame({ players: 2 });
  for (const command of [{ type: "sit", name: "Ada" }, { type: "fill" }, { type: "resign" }])
    await api.send(id, command);
  await playerOf(key).aftermath(id);
}

async function typeCode(page, code) {
  await page.getByLabel("recovery code").fill(code);
  await page.keyboard.press("Enter");
}

test("a player plays on one device, pairs a second, wipes both and comes back by passkey to the same history", async () => {
  const phone = await arrive(SECURE, { name: "Ada", userAgent: IPHONE });
  const authenticator = await phone.context().newCDPSession(phone);
  await authenticator.send("WebAuthn.enable");
  const options = { protocol: "ctap2", transport: "internal", hasResidentKey: true };
  await authenticator.send("WebAuthn.addVirtualAuthenticator", {
    options: { ...options, hasUserVerification: true, isUserVerified: true },
  });
  const first = await playBot(phone);
  const firstKey = await keyOf(phone);
  await new Api(club.server.url, firstKey).send(first, { type: "resign" });
  await phone.goto(SECURE);
  await tap(phone, "Settings", "Getting back in", "Make a passkey");
  await see(phone, "You have a passkey");
  await tap(phone, "Close", "Your devices", "Add a device");
  const code = await phone.locator(".spelled").textContent();

  const laptop = await arrive(SECURE);
  const second = await playBot(laptop);
  await laptop.goto(SECURE);
  await tap(laptop, "I have played before");
  await typeCode(laptop, code.toLowerCase());
  await tap(laptop, "Yes, that’s me");
  await see(laptop, "Welcome back, Ada.");
  await see(phone, "Chrome on Linux has joined");

  for (const page of [laptop, phone]) {
    await page.goto(`${SECURE}/api/health`);
    await wipeStorage(page);
    await page.context().clearCookies();
  }
  await phone.goto(SECURE);
  await tap(phone, "I have played before", "Use my passkey");
  await see(phone, "Welcome back, Ada.");
  expect(await keyOf(phone)).not.toBe(firstKey);
  await phone.locator(`.list a[href="/r/${first}"]`).waitFor();
  await phone.locator(`.list a[href="/g/${second}"]`).click();
  await playable(phone).first().waitFor();
});

test("a table's code lands the other device on that table after asking, works once, and shows no key", async () => {
  const table = await club.table({ players: 2 });
  const phone = await table.open(0);
  await tap(phone, "Menu", "Continue on another device", "Show the code");
  const link = await phone.getByLabel("private link").inputValue();
  expect(link + (await phone.content())).not.toContain(table.keyOf(0));
  expect(await faultsOf(phone)).toEqual([]);

  const laptop = await arrive(link);
  await see(laptop, "This code belongs to Ada.");
  expect(laptop.url()).not.toContain("#");
  expect((await playerOf(table.keyOf(0)).me()).devices).toHaveLength(1);
  await tap(laptop, "Yes, that’s me");
  await playable(laptop).first().waitFor();
  expect(laptop.url()).toBe(table.url);
  await see(await arrive(link), "That code has been used");

  // A name follows the player, until the device is signed out.
  await phone.goto(club.server.url);
  await tap(phone, "Settings");
  await phone.getByLabel("Your name").fill("Adele");
  await phone.keyboard.press("Escape");
  await expect.poll(async () => (await playerOf(table.keyOf(0)).me()).name).toBe("Adele");
  await laptop.goto(club.server.url);
  await expect.poll(() => stored(laptop, "name")).toBe("Adele");
  await tap(phone, "Settings", "Your devices", "Sign out");
  await see(phone, "It can no longer play as you");
  await tap(phone, "Sign out");
  await expect.poll(() => phone.locator(".gadget").count()).toBe(1);
  await laptop.reload();
  await see(laptop, "This device has been signed out.");
  expect([await stored(laptop, "name"), await cookiesOf(laptop)]).toEqual([null, ""]);
  expect(await laptop.locator(`a[href*="${table.id}"]`).count()).toBe(0);
});

test("Safari's wipe costs nothing, even if the server is away at first, and a first visit leaves no cookie", async () => {
  const page = await club.visitor();
  const requests = requestsOf(page);
  await page.goto(PLAIN);
  await tap(page, "Settings");
  await page.getByLabel("Your name").fill("Zoë 🂡");
  await page.getByLabel("Colours").selectOption("Dark");
  await tap(page, "Close");
  expect([requests(), await cookiesOf(page)]).toEqual([[], ""]);
  await playBot(page);
  const key = await keyOf(page);
  await expect.poll(() => stored(page, "kept")).not.toBeNull();
  await page.reload();
  await playable(page).first().waitFor();
  expect(requests()).toEqual(["PUT /keepsake"]);

  await wipeStorage(page);
  await page.route("**/keepsake", (route) => route.fulfill({ status: 503, json: {} }), { times: 1 });
  await page.reload();
  await playable(page).first().waitFor();
  expect([await keyOf(page), await stored(page, "name")]).toEqual([key, "Zoë 🂡"]);
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  expect(await cookiesOf(page)).toContain(key);
});

test("on plain HTTP a recovery code is offered once, and brings a player to a device that was someone else's", async () => {
  const page = await arrive(PLAIN);
  await playBot(page);
  const key = await keyOf(page);
  for (let games = 0; games < 5; games++) await resigned(key);
  await expect.poll(() => cookiesOf(page)).toContain(key);
  await wipeStorage(page);
  await page.goto(PLAIN);
  await tap(page, "Set it up", "Make a recovery code");
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, "Save")]);
  const [code] = /(\w{4}-){6}\w{4}/.exec(readFileSync(await file.path(), "utf8"));
  expect(await button(page, "Make a passkey").count()).toBe(0);
  expect(await faultsOf(page)).toEqual([]);
  await expect.poll(() => cookiesOf(page)).toContain('"offered":true');

  const bruno = await club.table({ players: 2 }, ["Bruno"]);
  await playerOf(bruno.keyOf(0)).recoveryCode();
  const tablet = await arrive(`${club.server.url}/pair`, { key: bruno.keyOf(0) });
  await typeCode(tablet, "abcd-efgh");
  await see(tablet, "That code is not right");
  await typeCode(tablet, code);
  await tap(tablet, "Yes, that’s me");
  await see(tablet, "This device is signed in as Bruno");
  await tap(tablet, "Sign out and go on");
  await see(tablet, "Welcome back, Ada.");
  expect(await keyOf(tablet)).not.toBe(bruno.keyOf(0));
  expect((await playerOf(await keyOf(tablet)).games()).games).toHaveLength(6);
});

test("a guest keeps one name, can stay out of sight, saves their data and erases it", async () => {
  const page = await arrive(PLAIN);
  await playBot(page);
  await page.goBack();
  await playBot(page);
  const key = await keyOf(page);
  await page.goto(`${PLAIN}/privacy`);
  await see(page, "this site sets two cookies");
  await tap(page, "Settings", "Your data");
  await page.getByLabel("Public profile").click();
  await expect.poll(async () => (await playerOf(key).me()).listed).toBe(false);
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, "Save my data as a file")]);
  const { me, games } = JSON.parse(readFileSync(await file.path(), "utf8"));
  const name = `Guest ${await stored(page, "guest")}`;
  expect(games.map(({ seats }) => seats[0].name)).toEqual([name, name]);

  await tap(page, "Erase my data", "Erase for good");
  await see(page, "Your data has been erased.");
  expect((await playerOf(key).me()).id).not.toBe(me.id);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(new RegExp(`${key}|${games[0].id}`));
  expect(await cookiesOf(page)).toBe("");
});
