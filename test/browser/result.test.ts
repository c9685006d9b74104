/** What the result screen says beyond the score. */
import { Api, PlayerApi, randomToken } from "@briscola/client";
import { expect, test } from "vitest";
import { clubForFile } from "../support/club.ts";
import { playOverHttp } from "../support/players.ts";
import { button, violations } from "../support/table.ts";

const club = await clubForFile();

async function quickGame(people, names) {
  let link;
  for (const api of people) link = await api.quickPlay(2);
  for (const [seat, api] of people.entries()) await api.send(link.id, { type: "sit", name: names[seat] });
  return { ...link, people };
}

test("a rated game ends with the change of rating, the record against the opponent, and a way to the review", async () => {
  const people = [0, 1].map(() => new Api(club.server.url, randomToken()));
  await new PlayerApi(people[1]).configure({ program: true });
  await people[1].send((await quickGame(people, ["Ada", "<b>Bea"])).id, { type: "resign" });
  const game = await quickGame(people, ["Ada", "<b>Bea"]);
  const page = await club.visitor({ key: people[0].key, viewport: { width: 320, height: 568 } });
  await page.goto(game.url);
  await expect.poll(() => page.locator(".plate small").allTextContents()).toEqual(["You", "Bot"]);

  const colourOf = (tool) => tool.first().evaluate((element) => getComputedStyle(element).color);
  expect(await colourOf(page.locator("a.tool"))).toBe(await colourOf(page.locator("button.tool:enabled")));

  const { winners } = (await playOverHttp(game)).result;
  const { before, after } = (await new PlayerApi(people[0]).aftermath(game.id)).game.rating;
  const record = { 0: "2–0 against \u2068<b>Bea\u2069", 1: "1–1 against \u2068<b>Bea\u2069" }[winners[0]];
  await expect
    .poll(() => page.locator(".aftermath > *").allTextContents())
    .toEqual([
      `Provisional rating ${after} (${after > before ? "+" : "−"}${Math.abs(after - before)})`,
      `So far: ${record ?? "1–0 against \u2068<b>Bea\u2069, 1 draw"}`,
    ]);
  expect(await violations(page)).toEqual([]);

  await button(page, "Review").click();
  await page.locator(".review progress, .review-luck").waitFor();
  expect(new URL(page.url()).pathname).toBe(`/r/${game.id}`);
  expect(club.faults).toEqual([]);
});

test("an invitation names its sender's language, for the preview", async () => {
  const table = await club.table({ players: 2 }, ["Ada"], { fill: false });
  const page = await table.open(0, { locale: "it" });
  expect(await page.locator(".invite input").inputValue()).toBe(`${table.url}?lang=it`);
});
