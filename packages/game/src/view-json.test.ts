import { seatsOf } from "@briscola/rules";
import { expect, test } from "vitest";
import { rematchOf, viewForPlayer, viewWriter } from "./index.ts";
import { TABLES, TestGame } from "./testing.ts";

/** Checks every state for every seat, a stranger and a keyless spectator. Gives the names of the fields seen. */
function expectSameViews({ states }) {
  const views = states.flatMap((state) => {
    const players = [null, "stranger", ...seatsOf(state.rules.players).map((seat) => `p${seat}`)];
    const written = players.map(viewWriter(state)).map((text) => JSON.parse(text));
    expect(written).toEqual(players.map((player) => viewForPlayer(state, player)));
    return written;
  });
  return [...new Set(views.flatMap(Object.keys))];
}

test.each(TABLES)("the text of a view of %j is that viewer's view", (rules) => {
  expect(expectSameViews(TestGame.started({ ...rules, clock: 30 }).playUntil())).toContain("deadline");
});

test("so it is with the fields that only some viewers get", () => {
  const game = TestGame.started({ players: 4 }).playUntil(({ deal }) => deal.tricks.length > 0);
  game.send("p1", { type: "signal", signal: "ace" });
  game.playUntil().send("p0", { type: "rematch" });
  const rematch = new TestGame(game.state.rules, 1, rematchOf(game.state, "p0"));
  const fields = [game, rematch].flatMap(expectSameViews);
  expect(fields).toEqual(expect.arrayContaining(["hosting", "signals", "rematch", "holds"]));
});
