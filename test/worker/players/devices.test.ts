import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { platform } from "../strict/platform.ts";
import { newKey, quickPlay, refusal, request, setClock, TestTable, until } from "../support.ts";
import { makePasskey } from "./authenticator.ts";
import { deviceOf, history, lostBy, me, pair, post, privateGame, quickGame, remove, signOut } from "./support.ts";

const ids = async (key) => (await history(key)).map(({ id }) => id).sort();
const seatAt = async ({ path }, key) => (await request(path, { key })).view.you;

test("two devices that each have games end up with all of them, running ones and those begun later too", async () => {
  const [phone, tablet, bea] = [newKey(), newKey(), newKey()];
  const tables = [];
  for (const key of [phone, tablet]) {
    tables.push(await privateGame([key, bea]), await quickGame([key, newKey()]));
    await lostBy(1, tables.at(-1));
  }
  const { id } = await me(phone);
  await pair(phone, tablet);
  tables.push(await privateGame([tablet, bea]));
  await until(async () => expect(await seatAt(tables[4], phone)).toBe(0));

  for (const key of [phone, tablet]) {
    expect(await ids(key)).toEqual(tables.map((table) => table.id).sort());
    expect(await me(key)).toMatchObject({ id, figures: { streak: 2 }, devices: [{}, { label: "Tablet" }] });
    for (const table of tables) expect(await seatAt(table, key)).toBe(0);
  }
  const socket = await new TestTable(tables[2].id, [phone]).connect(0);
  expect((await socket.send({ type: "resign" })).view.result.winners).toEqual([1]);
  expect(await history(tablet)).toContainEqual(expect.objectContaining({ id: tables[2].id, outcome: "lost" }));
});

test("a rematch keeps the seat for every device", async () => {
  const table = await privateGame([newKey(), newKey()]);
  await lostBy(0, table);
  const second = await pair(table.keys[0]);
  const { game } = (await table.send(1, { type: "rematch" })).view.rematch;
  const rematch = new TestTable(game, [second]);
  expect((await rematch.send(0, { type: "sit", name: "Ada" })).view.you).toBe(0);
  expect(await seatAt(rematch, table.keys[0])).toBe(0);
  expect(await history(second)).toMatchObject([{ id: game, status: "waiting" }, { id: table.id }]);
});

test.each(["first", "second"])(
  "the %s device, signed out, loses its history, seats, sockets and codes at once",
  async (which) => {
    const [first, bea] = [newKey(), newKey()];
    const second = await pair(first);
    const [lost, kept] = which === "first" ? [first, second] : [second, first];
    const table = await privateGame([lost, bea]);
    await until(async () => expect(await seatAt(table, kept)).toBe(0));
    const { socket } = await table.connect(0);
    const closed = new Promise((resolve) => socket.addEventListener("close", resolve));
    const [{ id }, { code }] = [await me(kept), await post(lost, "pairing-codes")];

    expect((await remove(kept, `/devices/${await deviceOf(lost)}`)).status).toBe(204);
    await closed;
    await table.evict();
    expect((await table.get(0)).view).toMatchObject({ you: null, deal: { hand: null } });
    expect((await table.connect(0)).last.view.deal.hand).toBeNull();
    expect(refusal(await request(`${table.path}/replay?seat=0`, { key: lost }))).toBe("403 hidden/hidden");
    expect(refusal(await table.send(0, { type: "resign" }))).toBe("403 not-seated/not-seated");
    expect(refusal(await post(newKey(), "sign-in", { code }))).toBe("400 invalid/wrong-code");
    expect((await me(lost)).id).not.toBe(id);

    const ours = new TestTable(table.id, [kept, bea]);
    expect((await lostBy(1, ours)).game.outcome).toBe("won");
    const rematch = new TestTable((await ours.send(0, { type: "rematch" })).view.rematch.game, [kept, lost]);
    expect(refusal(await rematch.send(1, { type: "sit", name: "Thief" }))).toBe("409 table-full/table-full");
    expect((await rematch.send(0, { type: "sit", name: "Ada" })).view.you).toBe(0);
    expect(await history(lost)).toEqual([]);
  },
);

test("a game that could not be told of a sign-out is told later", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const table = await privateGame([newKey(), newKey()]);
  const second = await pair(table.keys[0]);
  platform.fate = (call) => call.endsWith("Game.setOwner") && "overloaded";
  await remove(second, `/devices/${await deviceOf(table.keys[0])}`);
  platform.fate = () => {};
  setClock(Date.now() + 30_000);
  expect(await runDurableObjectAlarm(env.PLAYERS.getByName((await me(second)).id))).toBe(true);
  await until(async () => expect(await seatAt(table, table.keys[0])).toBeNull());
});

test("nobody can lock themselves out", async () => {
  const key = newKey();
  const device = await deviceOf(key);
  expect(refusal(await remove(key, `/devices/${device}`))).toBe("409 illegal/last-way-in");
  expect(refusal(await remove(newKey(), `/devices/${device}`))).toBe("404 not-found/no-such-device");
});

test("a pairing code works once, for ten minutes, however it is typed", async () => {
  setClock(Date.now());
  const [key, second] = [newKey(), newKey()];
  const [{ code, url }, stale] = [await post(key, "pairing-codes"), await post(key, "pairing-codes")];
  expect(code).toMatch(/^\w{4}-\w{4}$/);
  for (const typed of [url, ` ${code.toLowerCase().replace("-", " ")}\n`]) {
    expect((await post(second, "sign-in/check", { code: typed })).id).toBe((await me(key)).id);
  }
  for (let sent = 0; sent < 2; sent++) expect((await post(second, "sign-in", { code })).devices).toHaveLength(2);
  expect(refusal(await post(newKey(), "sign-in", { code }))).toBe("400 invalid/code-used");
  for (const wrong of ["ABCD-EFGH", "", "hello"]) {
    expect(refusal(await post(newKey(), "sign-in", { code: wrong }))).toBe("400 invalid/wrong-code");
  }
  setClock(stale.expiresAt);
  expect(refusal(await post(newKey(), "sign-in", { code: stale.code }))).toBe("400 invalid/code-expired");

  const codes = env.CODES.getByName("codes");
  do setClock(Date.now() + 3_600_000);
  while (await runDurableObjectAlarm(codes));
  expect(await runInDurableObject(codes, (_, { storage }) => [...storage.kv.list()])).toEqual([]);
});

test("guessing is refused after 30 tries a minute from one address", async () => {
  const guess = () =>
    request("/api/me/sign-in/check", {
      key: newKey(),
      body: { code: "ABCD-EFGH" },
      headers: { "cf-connecting-ip": "192.0.2.7" },
    });
  let tries = 1;
  // The minute may turn while this runs, which doubles the allowance.
  while ((await guess()).status === 400 && tries <= 61) tries++;
  expect(tries).toBeGreaterThan(30);
  expect(tries).toBeLessThanOrEqual(61);
});

test("a device that is another person's is not merged, and the code stays good", async () => {
  const [ada, bea] = [newKey(), newKey()];
  await post(bea, "recovery-code");
  const { code } = await post(ada, "pairing-codes");
  expect(refusal(await post(bea, "sign-in", { code }))).toBe("409 illegal/has-own-player");
  expect((await post(newKey(), "sign-in", { code })).devices).toHaveLength(2);
});

test("a merge that is cut short goes on by itself, and doubles nothing", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const [phone, tablet] = [newKey(), newKey()];
  await lostBy(1, await privateGame([tablet, newKey()]));
  const guest = env.PLAYERS.getByName((await me(tablet)).id);
  platform.fate = (call) => call.endsWith("Player.inherit") && "unanswered";
  await pair(phone, tablet);
  platform.fate = () => {};
  setClock(Date.now() + 30_000);
  await runDurableObjectAlarm(guest);
  const kept = () => runInDurableObject(guest, (_, { storage }) => JSON.stringify([...storage.kv.list()]));
  await until(async () => expect(await kept()).not.toContain("Player 0"));
  expect((await me(phone)).figures.kinds["briscola-2"].won).toBe(1);
});

test("a recovery code lets wiped browsers in until it is replaced, and the oldest device makes way", async () => {
  const key = newKey();
  const [{ id }, { code }] = [await me(key), await post(key, "recovery-code")];
  let latest;
  for (let wipes = 0; wipes < 11; wipes++) {
    latest = newKey();
    expect((await post(latest, "sign-in", { code })).id).toBe(id);
  }
  expect((await me(latest)).devices).toHaveLength(10);
  await post(latest, "recovery-code");
  expect(refusal(await post(newKey(), "sign-in", { code }))).toBe("400 invalid/wrong-code");
});

test("a passkey signs in only the key that asked, from this site, in time, and until it is removed", async () => {
  const [key, next] = [newKey(), newKey()];
  const { made, sign } = await makePasskey(await post(key, "passkeys/options"));
  expect(refusal(await post(next, "passkeys", { passkey: made }))).toBe("400 invalid/wrong-passkey");
  expect((await post(key, "passkeys", { passkey: made, device: "Phone" })).passkeys).toMatchObject([
    { label: "Phone" },
  ]);
  const signIn = async (asker, passkey) => (await post(asker, "sign-in", { passkey })).json;
  const wrong = { error: { reason: "wrong-passkey" } };

  const options = await post(next, "sign-in/options");
  const passkey = await sign(options);
  const forged = await (await makePasskey(await post(key, "passkeys/options"))).sign(options);
  expect(await signIn(newKey(), passkey)).toMatchObject(wrong);
  expect(await signIn(next, await sign(options, "https://briscola.example"))).toMatchObject(wrong);
  expect(await signIn(next, { ...forged, id: made.id, rawId: made.id })).toMatchObject(wrong);
  expect(await signIn(next, { id: made.id, response: { userHandle: passkey.response.userHandle } })).toMatchObject(
    wrong,
  );
  setClock(Date.now() + 601_000);
  expect(await signIn(next, passkey)).toMatchObject(wrong);
  expect((await signIn(next, await sign(await post(next, "sign-in/options")))).id).toBe((await me(key)).id);

  expect((await remove(next, `/passkeys/${made.id}`)).status).toBe(204);
  const last = newKey();
  expect(await signIn(last, await sign(await post(last, "sign-in/options")))).toMatchObject(wrong);
});

test("quick play never seats a player against their own other device", async () => {
  const key = newKey();
  const second = await pair(key);
  const table = await quickGame([key], { players: 2 });
  expect((await quickPlay(second, 2)).id).toBe(table.id);
  expect((await request(table.path, { key: second })).view).toMatchObject({ you: 0, seats: [{}, null] });
  await table.send(0, { type: "fill" });
});

test("the cookie that outlives a wiped browser is sent to no script, no other route and no other site", async () => {
  const key = newKey();
  const kept = await request("/keepsake", { key, method: "PUT", body: { settings: '{"lang":"it"}' } });
  const [cookie, sign] = kept.headers.getSetCookie();
  expect(cookie.split("; ")).toEqual(
    expect.arrayContaining(["HttpOnly", "Secure", "SameSite=Strict", "Path=/keepsake"]),
  );
  expect(sign).not.toContain(key);
  const back = await request("/keepsake", {
    headers: { cookie: cookie.split(";")[0], origin: "https://blog.test" },
  });
  expect(back.json).toEqual({ key, settings: '{"lang":"it"}' });
  expect(back.headers.get("access-control-allow-origin")).toBeNull();
  expect(refusal(await request("/keepsake"))).toBe("401 no-key/no-key");
});

test("a device that was signed out, and has played since, brings those games when it is paired again", async () => {
  const phone = newKey();
  const tablet = await pair(phone);
  await signOut(tablet, { by: phone });
  const { game } = await lostBy(1, await privateGame([tablet, newKey()]));
  await pair(phone, tablet);
  expect(await ids(phone)).toEqual([game.id]);
});

test("a device that was signed out can't come back by the code that it has used", async () => {
  const [phone, tablet] = [newKey(), newKey()];
  const { code } = await post(phone, "pairing-codes");
  await post(tablet, "sign-in", { code });
  await signOut(tablet, { by: phone });
  expect(refusal(await post(tablet, "sign-in", { code }))).toBe("400 invalid/code-used");
});

test("a device that is signed out before its player has heard of its seat loses that too", async () => {
  setClock(Date.now());
  vi.spyOn(console, "error").mockImplementation(() => {});
  const phone = newKey();
  const tablet = await pair(phone);
  platform.fate = (call) => call.startsWith("Game → Player") && "overloaded";
  const table = await privateGame([tablet, newKey()]);
  await until(async () => expect(await table.alarm()).toBe(Date.now() + 30_000));
  await signOut(tablet, { by: phone });
  platform.fate = () => {};
  await table.ringOnTime();
  await until(async () => expect([await seatAt(table, tablet), await seatAt(table, phone)]).toEqual([null, 0]));
});

test("a table that is made on one device is hosted from the other too", async () => {
  const phone = newKey();
  const tablet = await pair(phone);
  const table = new TestTable((await request("/api/games", { key: phone, body: { players: 2 } })).id, [tablet]);
  await until(async () => expect((await table.get(0)).view.hosting).toBe(true));
  await table.send(0, { type: "sit", name: "Ada" });
  expect((await table.send(0, { type: "fill" })).status).toBe(200);
  expect(await seatAt(table, phone)).toBe(0);
});

test("a seat that quick play holds for one device is the other's too", async () => {
  const phone = newKey();
  const table = new TestTable((await quickPlay(phone, 3)).id, [await pair(phone), phone]);
  expect((await quickPlay(table.keys[0], 3)).id).toBe(table.id);
  await table.send(0, { type: "sit", name: "Ada" });
  expect(refusal(await table.send(1, { type: "sit", name: "Ada" }))).toBe("409 illegal/already-seated");
});
