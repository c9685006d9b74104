/** Games to replay, other people's sites to replay them on, and what a replay shows. */
import { once } from "node:events";
import { createServer } from "node:http";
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

/** A site on another origin that serves `files`: by path, a body or `{ body, headers }`. */
export async function otherSite(files) {
  const site = createServer((request, response) => {
    const file = files[request.url];
    if (file === undefined) return response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    const type = request.url.endsWith(".json") ? "application/json" : "text/html; charset=utf-8";
    response.writeHead(200, { "content-type": type, ...file.headers }).end(file.body ?? file);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${site.address().port}`, close: () => site.close().closeAllConnections() };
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

export const VIEWPORTS = [
  { width: 280, height: 568 },
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

/** At each viewport: controls that are small, cut off or on top of each other, and a page that scrolls sideways. */
export async function misfits(page, { mayScroll = false } = {}) {
  const before = page.viewportSize();
  const found = [];
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    const faults = await page.evaluate(measure, mayScroll);
    found.push(...faults.map((fault) => `${viewport.width}×${viewport.height}: ${fault}`));
  }
  await page.setViewportSize(before);
  return found;
}

async function measure(mayScroll) {
  // One frame for the element to learn its size, and two for it and its table to draw again.
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  const roots = [document, document.querySelector("briscola-game")?.shadowRoot].filter(Boolean);
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const [dialog] = all("dialog, [role=dialog]");
  const parts = all("a, button, input, select, textarea, summary, .plate, .status span, .played")
    .filter((part) => (!dialog || dialog.contains(part)) && !part.closest("[inert]") && part.checkVisibility())
    .map((part) => part.closest("label") ?? part)
    .map((part) => ({ part, box: part.getBoundingClientRect(), name: part.ariaLabel ?? part.textContent }));
  const isControl = ({ part }) => !part.matches(".plate, .status span, .played");
  const scrolls = ({ part }) => mayScroll || part.closest(".replay-panel, dialog, [role=dialog]");
  const shared = (a, b, low, high) => Math.min(a.box[high], b.box[high]) - Math.max(a.box[low], b.box[low]);

  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || (!mayScroll && scrollHeight > innerHeight) ? ["the page scrolls"] : [];
  for (const [index, one] of parts.entries()) {
    const { box, name, part } = one;
    if (isControl(one) && Math.min(box.width, box.height) < 43.5) faults.push(`${name} is small`);
    if (isControl(one) && part.scrollWidth > part.clientWidth + 1 && part.localName !== "label") {
      faults.push(`${name} spills over`);
    }
    const isOutside = box.left < -1 || box.right > innerWidth + 1 || (!scrolls(one) && box.bottom > innerHeight + 1);
    if (isOutside) faults.push(`${name} is cut off`);
    for (const other of parts.slice(0, index)) {
      if (part.closest(".replay-panel") || other.part.closest(".replay-panel")) continue;
      if (shared(one, other, "left", "right") > 1 && shared(one, other, "top", "bottom") > 1) {
        faults.push(`${name} is on ${other.name}`);
      }
    }
  }
  return faults;
}
