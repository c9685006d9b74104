/** Games to replay, and what a replay shows. */
import { Connection, randomToken } from "@briscola/client";
import { newPlayer, simpleMove } from "./players.ts";

const NAMES = ["Ada", "Bruno", "Carla", "Dario", "Elena", "Furio"];

/** A game that people have played to the end over sockets, and the last view that seat 0 saw live. */
export async function finishedGame(server, rules, names = NAMES) {
  const people = names.slice(0, rules.players).map(() => newPlayer(server.url));
  const { id } = await people[0].createGame(rules);
  for (const [seat, api] of people.entries()) {
    await api.send(id, { type: "sit", name: names[seat], entropy: randomToken() });
  }
  const [live] = await Promise.all(people.map((api) => playSeat(api, id)));
  return { id, live, url: `${server.url}/r/${id}`, record: await people[0].record(id), api: people[0] };
}

function playSeat(api, id) {
  const { promise, resolve, reject } = Promise.withResolvers();
  let answered = -1;
  const table = new Connection(api, id, {
    onFrame({ view }) {
      if (view.result) resolve(view);
      if (view.legal.length === 0 || view.move === answered) return;
      answered = view.move;
      table.send(simpleMove(view)).catch((error) => error.refusal && reject(error));
    },
  });
  return promise.finally(() => table.close());
}

export async function openReplay(page, url) {
  await page.goto(url);
  await page.locator(".replay .plate").first().waitFor();
  return page;
}

/** Presses the first card, or an auction's main button, on every turn until `ending` is there. */
export async function playOut(page, ending) {
  await page.locator(".hand").waitFor({ state: "attached" });
  const timer = await page.evaluate(() => {
    const { shadowRoot } = document.querySelector("briscola-game");
    return setInterval(() => shadowRoot.querySelector('.hand [aria-disabled="false"], .auction .primary')?.click(), 20);
  });
  await ending.waitFor({ timeout: 100_000 });
  await page.evaluate((id) => clearInterval(id), timer);
}

/** What the caption says, without the marks that isolate names. */
export const caption = async (within) =>
  (await within.locator(".replay-caption p").allTextContents()).join(" | ").replace(/[\u2068\u2069]/g, "");

/** By seat, the names of the cards that lie face up in its hand. */
export const openHands = (within) =>
  within
    .locator(".held")
    .evaluateAll((hands) => hands.map((hand) => [...hand.querySelectorAll("img")].flatMap(({ alt }) => alt || [])));

const RANKS = { A: "Ace", 2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six", 7: "Seven" };
const COURTS = { J: "Jack", Q: "Knight", K: "King" };
const SUITS = { d: "Coins", c: "Cups", s: "Swords", b: "Batons" };
export const cardName = ([rank, suit]) => `${RANKS[rank] ?? COURTS[rank]} of ${SUITS[suit]}`;
