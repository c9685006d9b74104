import { expect, test } from "vitest";
import { faultOf, legalMoves, outcomeOf, PACK, sightOf, variantOf } from "../index.ts";
import { after, cards, endedWith, orderedDeal, pass, play } from "../testing.ts";

const playOn = (deal, moves) => (moves === 0 ? deal : playOn(after(deal, legalMoves(deal, deal.turn)[0]), moves - 1));

test.each([
  ["the king beats higher numbers", "4s 7s Ks 2s", "d", "Ks"],
  ["a higher card of another suit wins nothing", "Jb Kd", "s", "Jb"],
  ["the three beats the king", "Kc 3c", "s", "3c"],
  ["the ace beats the three", "3c Ac", "s", "Ac"],
  ["the lowest trump beats a plain ace", "Ac 2s", "s", "2s"],
  ["the higher trump wins", "2s Ac Js 7s", "s", "Js"],
])("%s", (_, trick, trump, winner) => {
  const plays = cards(trick).map((card, seat) => ({ seat, card }));
  expect(variantOf({ players: 2 }).winningPlay(plays, trump).card).toBe(winner);
});

test.each([
  [2, ""],
  [3, "2c"],
  [4, ""],
  [5, ""],
  [6, "2d 2c 2s 2b"],
])("the pack for %i lacks '%s' and still holds 120 points", (players, removed) => {
  const { pack, pointsIn } = variantOf({ players });
  expect(PACK.filter((card) => !pack.includes(card)).join(" ")).toBe(removed);
  expect(pointsIn(pack)).toBe(120);
});

test("when the second player wins trick 17, they draw the last face-down card and the loser the face-up one", () => {
  const before = { ...playOn(orderedDeal({ players: 2 }), 32), turn: 0, hands: [cards("2c 4c 5c"), cards("Ac 6c 7c")] };
  expect(before.stock).toEqual(["Qb", "Kb"]);
  const deal = after(before, play("2c"), play("Ac"));
  expect(deal.hands).toEqual([cards("4c 5c Kb"), cards("6c 7c Qb")]);
  expect(sightOf(deal, null)).toMatchObject({ stock: 0, faceUp: "Kb", trump: "b", turn: 1 });
});

test("the others draw after the winner in order of play", () => {
  const deal = after(orderedDeal({ players: 4 }), play("2d"), play("4d"), play("Qd"), play("2c"));
  expect(deal.tricks).toEqual([{ leader: 0, cards: cards("2d 4d Qd 2c"), winner: 2 }]);
  expect(deal.hands.map((hand) => hand.at(-1))).toEqual(cards("5c 6c 3c 4c"));
});

test.each([
  [[61, 59], [0]],
  [[60, 60], []],
  [[41, 40, 39], [0]],
  [[50, 50, 20], []],
  [[30, 30, 60], [2]],
  [
    [59, 30, 0, 31],
    [1, 3],
  ],
  [[60, 30, 0, 30], []],
  [
    [21, 59, 20, 0, 20, 0],
    [0, 2, 4],
  ],
])("points %j go to seats %j", (points, winners) => {
  const outcome = outcomeOf(endedWith(orderedDeal({ players: points.length }), points));
  expect(outcome).toEqual({ winners, scores: points.map((_, seat) => Number(winners.includes(seat))), scored: true });
});

test("a move out of turn, a card not held and a pass are each faulted", () => {
  const deal = orderedDeal({ players: 2 });
  expect(faultOf(deal, 1, play("4d"))).toEqual({ reason: "not-your-turn", turn: 0 });
  expect(faultOf(deal, 0, play("4d"))).toEqual({ reason: "not-in-hand", seat: 0, card: "4d" });
  expect(faultOf(deal, 0, pass)).toEqual({ reason: "no-auction" });
});

test("open hands and the top of the stock are public", () => {
  const sight = sightOf(orderedDeal({ players: 2, openHands: true }), null);
  expect(sight).toMatchObject({ hand: null, open: [cards("Ad 2d 3d"), cards("4d 5d 6d")], top: "7d" });
});

test("partners see each other's hands once the stock is gone, and nobody else does", () => {
  const early = playOn(orderedDeal({ players: 4, partnersShowHands: true }), 27);
  expect(sightOf(early, 1).open).toBeUndefined();
  const late = playOn(early, 1);
  expect(sightOf(late, 1).open).toEqual([null, late.hands[1], null, late.hands[3]]);
  expect(sightOf(late, null).open).toBeUndefined();
});
