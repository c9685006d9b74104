import { describe, expect, test } from "vitest";
import { checkShuffles, verifyRecord } from "../index.ts";
import { TestGame } from "../testing.ts";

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
  const { seat } = record.events[4];
  const { hands, stock, dealer } = record.events[3];
  test.each([
    [`event 5: seat ${seat} does not hold ${stock[0]}`, (events) => Object.assign(events[4], { card: stock[0] })],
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
