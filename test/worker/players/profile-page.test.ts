import { expect, test } from "vitest";
import { newKey, request } from "../support.ts";
import { configure, establish, lostBy, me, quickGame } from "./support.ts";

async function previewOf(path) {
  const { text } = await request(path);
  expect(text).not.toMatch(/<img|oembed/);
  return ["title", "description"].map((name) => new RegExp(`og:${name}" content="([^"]*)"`).exec(text)[1]);
}

test("a profile's preview gives the name as text, and the best rating, in the reader's language", async () => {
  const key = newKey();
  await establish(key, "<img src=x>");
  const { id, ratings } = await me(key);
  expect(await previewOf(`/p/${id}?lang=it`)).toEqual([
    "&lt;img src=x&gt; gioca a Briscola",
    `Punteggio di ${ratings["briscola-2"].rating} a Briscola in 2.`,
  ]);
});

test("a program's preview says that it is one, and that a new rating is provisional", async () => {
  const key = newKey();
  const { id } = await configure(key, { program: true });
  await lostBy(1, await quickGame([key, newKey()], { names: ["Deep"] }));
  expect(await previewOf(`/p/${id}`)).toEqual([
    "Deep (bot) plays Briscola",
    "Provisionally rated 1541 at Briscola for 2.",
  ]);
});

test("a hidden player's page can't be told from nobody's", async () => {
  const { id } = await configure(newKey(), { name: "Ada", listed: false });
  const pageOf = async (asked) => {
    const { status, text, headers } = await request(`/p/${asked}`);
    return { status, text: text.replaceAll(asked, "ID"), headers: [...headers] };
  };
  const hidden = await pageOf(id);
  expect(hidden.status).toBe(404);
  for (const other of ["000000000000", "nonsense"]) expect(await pageOf(other)).toEqual(hidden);
});
