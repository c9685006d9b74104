/** The waiting room. */
import { test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { button, shown } from "../support/table.ts";

const club = await clubForFile();
const seat = (page, name) => page.getByRole("list", { name: "Seats" }).getByRole("button", { name }).first();

test.concurrent("a host invites a friend, settles the table and deals", async ({ expect }) => {
  const host = await club.visitor({ name: "Ada", permissions: ["clipboard-read", "clipboard-write"] });
  await host.goto(club.server.url);
  await host.getByRole("button", { name: /friends/ }).click();
  await host.getByLabel("Open hands").check();
  await host.getByRole("dialog").getByRole("button").last().click();
  await button(host, "Copy").click();
  await button(host, "Copied").waitFor();
  const link = await host.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(host.url());

  const name = "<b>Bea</b> & co";
  const friend = await club.visitor();
  await friend.goto(link);
  await friend.getByLabel("Your name").fill(name);
  await friend.keyboard.press("Enter");
  await friend.getByText("Waiting for Ada to deal…").waitFor();
  expect(await friend.evaluate(() => JSON.parse(localStorage.getItem("briscola:name")))).toBe(name);

  await button(host, "Options").click();
  await host.getByRole("radio", { name: "4" }).check();
  await host.getByLabel("Length").selectOption("First to 3 wins");
  await host.getByLabel("Partners show hands").check();
  await button(host, "Done").click();
  await friend.getByText("First to 3 wins · No clock · Partners show hands").waitFor();

  await seat(host, "Free seat").click();
  await button(host, name).click();
  await seat(friend, /You · Team A/).waitFor();
  await seat(host, "Free seat").click();
  await button(host, "Beginner").click();
  await seat(host, "Beginner").waitFor();
  await button(host, "Fill up with bots").click();
  await button(host, "Deal the cards").click();
  await friend.getByText("Partner", { exact: true }).waitFor();
  const { rules, seats } = await shown(friend);
  expect(rules).toEqual({ players: 4, wins: 3, partnersShowHands: true, start: "host" });
  expect(seats.map((occupant) => occupant.bot ?? occupant.name)).toEqual(["Ada", "beginner", name, "casual"]);

  const late = await club.visitor();
  await late.goto(link);
  await late.getByText("All seats are taken, so you are watching.").waitFor();
  expect(await late.locator(".hand").count()).toBe(0);
});

test.concurrent("a guest moves, changes name and leaves, and a table can't shrink below its people", async ({
  expect,
}) => {
  const table = await club.table({ players: 4, start: "host" }, ["Ada", "Bea", "Ciro"], { fill: false });
  const [host, guest] = [await table.open(0), await table.open(1)];
  const names = async () => (await table.viewOf()).seats.map((occupant) => occupant?.name ?? null);
  await button(host, "Options").click();
  await host.getByRole("radio", { name: "2" }).click();
  await host.getByText("3 seats are taken. Free one first.").waitFor();
  await host.getByRole("radio", { name: "4", checked: true }).waitFor();
  await button(host, "Done").click();

  await seat(guest, "Free seat").click();
  await button(guest, "Sit here").click();
  // Until the dialog closes, "Bea" is still the seat that she is leaving.
  await guest.getByRole("dialog").waitFor({ state: "detached" });
  await seat(guest, "Bea").click();
  await guest.getByLabel("Your name").fill("Beatrice");
  await button(guest, "Change name").click();
  await expect.poll(names).toEqual(["Ada", null, "Ciro", "Beatrice"]);
  await seat(guest, "Beatrice").click();
  await button(guest, "Leave this seat").click();
  await seat(host, "Ciro").click();
  await button(host, "Free this seat").click();
  await expect.poll(names).toEqual(["Ada", null, null, null]);
  expect(await guest.getByLabel("Your name").inputValue()).toBe("Beatrice");
});
