import { expect, test } from "vitest";
import { endOf } from "./ended.ts";
import { replayOf } from "./index.ts";
import { TestGame } from "./testing.ts";

test("a running game and an import have no end to tell of", () => {
  const game = TestGame.started({ players: 2 });
  expect(endOf(game.log)).toBeNull();
  const imported = replayOf({ ...game.playUntil().record, imported: true }, "test");
  expect(endOf(imported.map(({ event }) => event))).toBeNull();
});

test("the end names who played, each deal's points and the winners, and talk afterwards doesn't change it", () => {
  const game = TestGame.started({ players: 4, wins: 2 }).playUntil();
  const { seq, result, deal, shuffles } = game.state;
  const end = endOf(game.log);
  expect(end).toMatchObject({ game: "test", seq, ending: "played", winners: result.winners, isQuickPlay: false });
  expect(end.sides.join(" ")).toBe("0,2 1,3");
  expect(end.seats.map(({ player, hasLeft }) => [player, hasLeft]).join(" ")).toBe(
    "p0,false p1,false p2,false p3,false",
  );
  expect(end.seats[1].points).toHaveLength(shuffles);
  expect(end.seats[1].points.at(-1)).toBe(deal.points[1] + deal.points[3]);
  game.send("p0", { type: "say", phrase: "good-game" });
  expect(endOf(game.log)).toEqual(end);
});

test.each([
  [2, "resigned"],
  [5, "played"],
])("someone who leaves a table of %i is still named, as having left", (players, ending) => {
  const game = TestGame.started({ players });
  game.send("p1", { type: "resign" });
  const end = endOf(game.playUntil().log);
  expect(end.ending).toBe(ending);
  expect(end.seats.filter(({ hasLeft }) => hasLeft).map(({ player }) => player)).toEqual(["p1"]);
});

test("in a match of Chiamata, where partners change, each seat is a side of its own", () => {
  const sidesAfter = (deals) => endOf(TestGame.started({ players: 5, deals }).playUntil().log).sides.length;
  expect([sidesAfter(1), sidesAfter(2)]).toEqual([2, 5]);
});
