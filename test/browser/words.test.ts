/** Which words a browser fetches, and when. */
import { afterAll, test } from "vitest";
import { openBlog } from "../support/blog.ts";
import { clubForFile } from "../support/club.ts";

const [club, blog] = await Promise.all([clubForFile(), openBlog()]);
afterAll(() => blog.close());

const embedded = ({ id }) =>
  blog.page(`<script src="${club.server.url}/widget.js"></script><briscola-game game="${id}"></briscola-game>`);

test.concurrent.for([
  ["the widget", "en", ["en/live", "en/table"], embedded],
  ["the site", "it", ["it/live", "it/site", "it/table"], ({ url }) => url],
])("%s fetches only the reader's words, beside the table's code", async ([, locale, areas, addressOf], { expect }) => {
  const table = await club.table({ players: 2 });
  const page = await club.visitor({ key: table.keyOf(0), locale });
  const asked = [];
  const network = Promise.withResolvers();
  // Nothing is answered until all has been asked for, so none of it can have waited for another.
  await page.route(/\/assets\/(live|words)-/, async (route) => {
    asked.push(/words-\w+\/(.+)\.js/.exec(route.request().url())?.[1] ?? "the code");
    await network.promise;
    await route.continue();
  });
  await page.goto(addressOf(table), { waitUntil: "commit" });
  await expect.poll(() => asked.toSorted()).toEqual([...areas, "the code"]);
  network.resolve();
  await page.locator(".hand button").first().waitFor();
  expect(asked).toHaveLength(areas.length + 1);
  await page.close();
});

test.concurrent("words that fail to come at first are asked for again", async () => {
  const table = await club.table({ players: 2 });
  const page = await club.visitor({ key: table.keyOf(0), locale: "nl" });
  await page.route("**/nl/table.js", (route) => route.abort(), { times: 1 });
  await page.goto(embedded(table));
  await page.getByText("Troef").first().waitFor();
  await page.close();
});

test.concurrent.for([
  ["the browser's language", { locale: "it-IT" }, "Gioca con gli amici"],
  ["the language that was chosen", { locale: "it-IT", preferences: { lang: "nl" } }, "Speel met vrienden"],
])(
  "the home page asks for all its code and words, in %s, before its script has come",
  async ([, who, text], { expect }) => {
    const page = await club.visitor(who);
    const asked = [];
    page.on("request", (request) => request.url().endsWith(".js") && asked.push(request.url()));
    const script = Promise.withResolvers();
    await page.route("**/assets/site-*.js", (route) => script.promise.then(() => route.continue()));
    await page.goto(club.server.url, { waitUntil: "commit" });
    await page.locator('link[href*="/words-"]').first().waitFor({ state: "attached" });
    const named = await page.locator("link, script").evaluateAll((tags) => tags.map(({ href, src }) => href ?? src));
    script.resolve();
    await page.getByText(text).waitFor();
    expect(asked.toSorted()).toEqual([...new Set(named)].filter((url) => url.endsWith(".js")).toSorted());
    await page.close();
  },
);

test.concurrent("a site whose words don't come says so in the reader's language, until they do", async () => {
  const page = await club.visitor({ locale: "nl" });
  await page.clock.install();
  await page.route("**/nl/site.js", (route) => route.abort());
  await page.goto(club.server.url);
  await page.clock.fastForward(5000);
  await page.getByRole("alert").getByText("De server is niet bereikbaar").waitFor();
  await page.unrouteAll();
  await page.getByText("Speel tegen een bot").waitFor();
  await page.getByText("De server is niet bereikbaar").waitFor({ state: "hidden" });
  await page.close();
});
