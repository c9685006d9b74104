import { describe, expect, test, vi } from "vitest";
import { checkShuffles, shuffle, verifyRecord } from "../index.ts";
import { TestGame } from "../testing.ts";

vi.mock("../shuffle.ts", { spy: true });

// Events 1 to 4 are created, seated, seated and dealt. The second deal is event 45.
const { record } = TestGame.started({ players: 2, wins: 2 }).playUntil();

function edited(edit, source = record) {
  const copy = structuredClone(source);
  edit(copy.events, copy.events[3]);
  return copy;
}

const without =
  (...fields) =>
  (events) => {
    for (const event of events) for (const field of fields) delete event[field];
  };
const plain = edited(without("secret", "commitment"));

describe("an impossible record names its first bad event", () => {
  const { seat, card } = record.events[4];
  const { hands, stock, dealer } = record.events[3];
  test.each([
    [
      `event 5: seat ${seat} does not hold ${stock[0]}: it is still in the stock, to be drawn after trick 1`,
      (events) => Object.assign(events[4], { card: stock[0] }),
    ],
    [
      `event 5: seat ${seat} does not hold ${hands[1 - seat][0]}: seat ${1 - seat} does, and was dealt it`,
      (events) => Object.assign(events[4], { card: hands[1 - seat][0] }),
    ],
    [
      `event 6: seat ${1 - seat} does not hold ${card}: seat ${seat} played it in trick 1`,
      (events) => Object.assign(events[5], { card }),
    ],
    [
      `event 9: seat ${record.events[8].seat} does not hold ${card}: seat ${seat} played it in trick 1`,
      (events) => Object.assign(events[8], { card }),
    ],
    [`event 6: it is seat ${seat}'s turn, not seat ${1 - seat}'s`, (events) => events.splice(4, 1)],
    [`event 4: ${hands[0][0]} is dealt twice`, (_, dealt) => dealt.stock.splice(0, 1, hands[0][0])],
    [`event 4: the pack lacks ${stock.at(-1)}`, (_, dealt) => dealt.stock.pop()],
    ["event 4: hands: expected 2 hands of 3 cards", (_, dealt) => dealt.hands[0].push(dealt.stock.pop())],
    [
      `event 4: faceUp: the stock does not end with ${stock[0]}`,
      (_, dealt) => Object.assign(dealt, { faceUp: stock[0] }),
    ],
    ["event 3: seat 0 is already taken", (events) => Object.assign(events[2], { seat: 0 })],
    ["event 5: nothing has been dealt", (events) => events.splice(3, 1)],
    ["event 45: the deal before is not over", (events) => events.splice(43, 1)],
    [
      `event 45: it is seat ${1 - dealer}'s turn to deal, not seat ${dealer}'s`,
      (events) => Object.assign(events[44], { dealer }),
    ],
    ["event 45: the game is already over", (events) => delete events[0].rules.wins],
    ["event 2: a record starts with created", (events) => events.shift()],
    ["event 3: this table has no seat 4", (events) => Object.assign(events[2], { seat: 4 })],
    ["event 2: seq must rise, but the event before has 2", (events) => Object.assign(events[2], { seq: 2 })],
    ["event 1: deals: not an option for 2 players.", (events) => Object.assign(events[0].rules, { deals: 3 })],
  ])("%s", (message, edit) => expect(verifyRecord(edited(edit, plain)).error.message).toBe(message));
});

test("a card that the wrong player drew is traced to the one who should have, and to its trick", () => {
  const { stock } = record.events[3];
  // The winner of trick 17 leads to trick 18, in event 39.
  const { seat } = record.events[38];
  const leads = (card) => verifyRecord(edited((events) => Object.assign(events[38], { card }), plain)).error.message;
  expect(leads(stock.at(-1))).toBe(
    `event 39: seat ${seat} does not hold ${stock.at(-1)}: seat ${1 - seat} does, and drew it after trick 17. ` +
      "The trick's winner draws first, so the face-up card goes to whoever draws last",
  );
});

test("a card that three players leave out of the pack is said to be so", () => {
  const three = TestGame.started({ players: 3 }).playUntil().record;
  const { hands, stock } = three.events[4];
  const card = ["2d", "2c", "2s", "2b"].find((two) => ![...hands.flat(), ...stock].includes(two));
  const { error } = verifyRecord(edited((events) => Object.assign(events[5], { card }), three));
  expect(error.message).toContain(`does not hold ${card}: it is not in this table's pack`);
});

test("no shuffle is recomputed past the first bad event", () => {
  vi.mocked(shuffle).mockClear();
  verifyRecord(edited((events) => events.splice(4, 1)));
  expect(shuffle).toHaveBeenCalledOnce();
});

test.each([
  [
    "two stock cards are exchanged",
    (_, dealt) => dealt.stock.unshift(...dealt.stock.splice(9, 1)),
    "event 4: deal 1 is not the shuffle",
  ],
  [
    "a player's entropy is changed",
    (events) => Object.assign(events[1], { entropy: "x" }),
    "event 4: deal 1 is not the shuffle",
  ],
  [
    "the commitment is changed",
    (events) => Object.assign(events[0], { commitment: "a".repeat(64) }),
    "event 4: the secret of deal 1",
  ],
  [
    "a secret is used twice",
    (events, dealt) => Object.assign(events[44], { secret: dealt.secret }),
    "event 45: the secret of deal 2",
  ],
])("a record fails when %s", (_, edit, message) => {
  expect(verifyRecord(edited(edit)).error.message).toContain(message);
  expect(checkShuffles(edited(edit)).verdict).toBe("unfair");
});

test.each([
  ["no-secret", without("secret")],
  ["no-secret", (_, dealt) => delete dealt.secret],
  ["no-commitment", without("commitment", "seq", "at")],
  ["no-finished-deal", (events) => events.splice(3)],
])("a record is unverified, and never fair, with %s", (cause, edit) => {
  expect(verifyRecord(edited(edit)).value.fairness).toEqual({ verdict: "unverified", cause });
});

test("a player's own notes catch a record that is consistent, but not the game that they sat down to", () => {
  const witness = { commitment: record.events[0].commitment, entropy: "e1" };
  expect(checkShuffles(record, witness).verdict).toBe("fair");
  expect(checkShuffles(record, { ...witness, entropy: "mine" }).cause).toBe("entropy-changed");
  expect(checkShuffles(record, { ...witness, commitment: "b".repeat(64) }).cause).toBe("commitment-changed");
});

test("checking stops before a running deal", () => {
  const running = TestGame.started({ players: 2, wins: 2 }).playUntil(({ move }) => move === 44);
  const { value } = verifyRecord(running.record);
  expect(value.record.events).toEqual(record.events.slice(0, 44));
  expect(value.fairness).toEqual({ verdict: "fair", deals: 1 });
});

test("a record leaves out the name of the usual variant, which the first release's verify would refuse", () => {
  const game = TestGame.started({ players: 5, variant: "chiamata" });
  expect(game.view().rules).toEqual({ players: 5, variant: "chiamata" });
  expect(game.record.events[0].rules).toEqual({ players: 5 });
});
