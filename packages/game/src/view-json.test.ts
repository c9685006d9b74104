import { seatsOf } from "@briscola/rules";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rematchOf, ViewWriter, viewForPlayer } from "./index.ts";
import { TABLES, TestGame } from "./testing.ts";

/** Checks every state for every seat, a stranger and a keyless spectator. Gives the names of the fields seen. */
function expectSameViews(states) {
  const writer = new ViewWriter();
  const views = states.flatMap((state) => {
    const players = [null, "stranger", ...seatsOf(state.rules.players).map((seat) => `p${seat}`)];
    const written = players.map(writer.viewsOf(state)).map((text) => JSON.parse(text));
    expect(written).toEqual(players.map((player) => viewForPlayer(state, player)));
    return written;
  });
  return [...new Set(views.flatMap(Object.keys))];
}

test.each(TABLES)("the text of a view of %j is that viewer's view", (rules) => {
  const { states } = TestGame.started({ ...rules, clock: 30 }).playUntil();
  expect(expectSameViews(states)).toContain("deadline");
});

test("so it is in whatever order states come, from whichever game", async () => {
  const states = [2, 2, 5].flatMap((players, seed) => TestGame.started({ players }, seed).playUntil().states);
  const [mixed] = await fc.sample(fc.shuffledSubarray(states, { minLength: states.length }), { seed: 1, numRuns: 1 });
  expect(expectSameViews(mixed)).toContain("deal");
});

test("so it is when time runs out, and a bot takes a seat", () => {
  const game = TestGame.started({ players: 3, clock: 30 });
  while (game.state.status === "playing") {
    if (game.view().deadline) game.timeOut();
    else game.move();
  }
  expect(game.state.seats.some(({ standIn }) => standIn)).toBe(true);
  expectSameViews(game.states);
});

test("so it is with the fields that only some viewers get", () => {
  const game = TestGame.started({ players: 4 }).playUntil(({ deal }) => deal.tricks.length > 0);
  game.send("p1", { type: "signal", signal: "ace" });
  game.playUntil().send("p0", { type: "rematch" });
  const rematch = new TestGame(game.state.rules, 1, rematchOf(game.state, "p0"));
  const fields = expectSameViews([...game.states, ...rematch.states]);
  expect(fields).toEqual(expect.arrayContaining(["hosting", "signals", "rematch", "holds"]));
});
