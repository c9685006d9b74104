/** The three uses of the game, from end to end in each engine: playing, replaying and embedding. */
import { afterAll, beforeAll, describe, test } from "vitest";
import { openBlog } from "../support/blog.ts";
import { newPlayer } from "../support/players.ts";
import { finishedGame } from "../support/replays.ts";
import { startServer } from "../support/server.ts";
import { ARE_REQUIRED, ENGINES } from "./drivers/index.ts";
import { sitDownAt } from "./person.ts";
import { until } from "./until.ts";

let server, blog, finished;
// In a hook, so that nothing is started if every test is skipped.
beforeAll(async () => {
  const running = process.env.BRISCOLA_SERVER;
  server = running ? { url: new URL(running).origin, stop() {} } : await startServer();
  blog = await openBlog({ host: "localhost" });
  finished = await finishedGame(server, { players: 2 });
});
afterAll(() => Promise.all([server?.stop(), blog?.close()]));

const PLAYABLE = '.hand [aria-disabled="false"]';

const post = (html) =>
  blog.publish(
    `<!doctype html><html lang="en"><title>Blog</title><body style="margin: 0">${html}<p>Somebody's blog</p>`,
  );
const frame = (path) =>
  `<iframe sandbox="allow-scripts" src="${server.url}${path}" style="border: 0; width: 100%; height: 640px"></iframe>`;
const element = (attributes) =>
  `<script src="${server.url}/widget.js"></script><briscola-game ${attributes}></briscola-game>`;

/** Plays the first card of the hand, and waits until it has left it. */
async function playCard(person) {
  const [{ text }] = await person.see(PLAYABLE);
  await person.click(PLAYABLE, { label: text });
  await until(`${text} to be played`, async () => (await person.glance(".hand button", text)).length === 0);
}

/** Three pictures of a size to read, inside the window. Without its styles, a table has no such thing. */
async function expectHand(person, expect) {
  const { width, height } = await person.run(() => ({ width: innerWidth, height: innerHeight }));
  const isInSight = (card) => card.width > 50 && card.left >= 0 && card.right <= width && card.bottom <= height;
  const inSight = async () => (await person.glance(".hand img")).filter(isInSight).length;
  await expect.poll(inSight, { timeout: 60_000 }).toBe(3);
}

/** Steps to the first card, and slides to the end, where the points are those of the live game. */
async function watchReplay(person, { deal }, scene, expect) {
  const texts = (selector) => async () => (await person.glance(selector)).map(({ text }) => text).join();
  await person.click(".replay-controls button", { label: "Next card" });
  await person.see(".trick img");
  await person.photograph(scene);
  await person.click(".replay-controls input", { across: 0.99 });
  await expect.poll(texts(".replay-caption p"), { timeout: 60_000 }).toContain("Result");
  const points = () =>
    person.run(() =>
      [...document.querySelector("briscola-game").shadowRoot.querySelectorAll(".plate .points")].map(
        ({ textContent }) => Number(textContent),
      ),
    );
  await expect.poll(points, { timeout: 60_000 }).toEqual(deal.points);
}

describe.concurrent.for(ENGINES)("in $name", (engine) => {
  const inTurn = { concurrent: false, skip: !ARE_REQUIRED && !engine.isInstalled() };
  let person;
  beforeAll(async () => {
    if (!engine.isInstalled()) throw new Error(`There is no ${engine.name}. ${engine.advice}`);
    person = await sitDownAt(engine);
    return () => person.leave();
  });

  test(
    "a game against a bot goes from the home page to its end, and is replayed from its link",
    inTurn,
    async ({ expect }) => {
      await person.visit(server.url);
      await person.run(() => localStorage.setItem("briscola:preferences", '{"pace": "fast"}'));
      await person.visit(server.url);
      await person.see("button", "Play a bot");
      await person.photograph("home");
      await person.click("button", { label: "Play a bot" });
      await expectHand(person, expect);
      for (let trick = 0; trick < 20; trick++) {
        if (trick === 3) await person.see(PLAYABLE).then(() => person.photograph("table"));
        await playCard(person);
      }
      await person.see(".result h2");
      await person.photograph("result");

      const id = await person.run(() => location.pathname.split("/")[2]);
      const { view } = await finished.api.game(id);
      expect(view).toMatchObject({
        status: "finished",
        seats: expect.toSatisfy((seats) => seats.some(({ bot }) => !bot)),
      });
      await person.visit(`${server.url}/r/${id}`);
      await watchReplay(person, view, "replay", expect);
    },
  );

  test("in another site's sandboxed frame, a visitor sits down and plays", inTurn, async ({ expect }) => {
    const host = newPlayer(server.url);
    const { id } = await host.createGame({ players: 2 });
    await host.send(id, { type: "add-bot" });
    await person.visit(post(frame(`/embed/${id}?pace=fast`)), { isFramed: true });
    await person.see(".entry .primary");
    await person.photograph("frame-room");
    await person.click(".entry .primary");
    await expectHand(person, expect);
    await playCard(person);
    await person.photograph("frame-table");
  });

  test("in another site's sandboxed frame, a replay runs", inTurn, async ({ expect }) => {
    await person.visit(post(frame(`/embed/${finished.id}`)), { isFramed: true });
    await watchReplay(person, finished.live, "frame-replay", expect);
  });

  test("through /widget.js, a visitor to another site plays", inTurn, async ({ expect }) => {
    await person.visit(post(element('players="4" bots pace="fast"')));
    await person.click(".poster .primary");
    await expectHand(person, expect);
    await playCard(person);
    await person.photograph("widget-table");
  });

  test("through /widget.js, a replay runs", inTurn, async ({ expect }) => {
    await person.visit(post(element(`replay="${finished.id}"`)));
    await watchReplay(person, finished.live, "widget-replay", expect);
  });
});
