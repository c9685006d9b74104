import { expect, test } from "vitest";
import { entrantOf, finish, newAccount, verdictOn } from "./index.ts";

/** Each seat's outcome and change of rating, among newcomers. */
function resultsOf({ sides, winners, left = [], ...more }) {
  const seats = sides.flat().map((_, seat) => ({
    name: "",
    bot: null,
    player: `p${seat}`,
    hasLeft: left.includes(seat),
    score: 0,
    points: [],
  }));
  const end = {
    game: "g",
    at: 1,
    rules: { players: seats.length },
    isQuickPlay: true,
    ending: "played",
    seats,
    sides,
    winners,
    ...more,
  };
  const accounts = seats.map(({ player }) => newAccount(player, player, 0));
  const verdict = verdictOn(
    end,
    accounts.map((account) => entrantOf(account, end)),
  );
  const games = accounts.map((account, seat) => finish(account, end, seat, verdict).game);
  return games.map(({ outcome, rating }) => `${outcome} ${rating ? rating.after - rating.before : "-"}`).join(", ");
}

const [two, three] = [
  [[0], [1]],
  [[0], [1], [2]],
];
const [teams, called] = [
  [
    [0, 2],
    [1, 3],
  ],
  [
    [0, 1],
    [2, 3, 4],
  ],
];

test.each([
  ["a win", { sides: two, winners: [0] }, "won 41, lost -41"],
  ["a shared win", { sides: three, winners: [0, 2], isQuickPlay: false }, "won -, lost -, won -"],
  ["a draw", { sides: two, winners: [] }, "drawn 0, drawn 0"],
  ["a win by the bot of someone who left", { sides: two, winners: [0], left: [0] }, "lost -41, won 41"],
  ["both leaving", { sides: two, winners: [], left: [0, 1], ending: "abandoned" }, "lost -41, lost -41"],
  ["a team's win", { sides: teams, winners: [1, 3] }, "lost -32, won 32, lost -32, won 32"],
  [
    "a win for the partner of someone who left",
    { sides: teams, winners: [1, 3], left: [1] },
    "lost -32, lost -32, lost -32, won 32",
  ],
  ["a win by two against three", { sides: called, winners: [0, 1] }, "won 28, won 28, lost -28, lost -28, lost -28"],
  ["a win among three", { sides: three, winners: [2] }, "lost -22, lost -22, won 44"],
  ["a friend's bot winning for them", { sides: two, winners: [0], left: [0], isQuickPlay: false }, "won -, lost -"],
  [
    "friends wandering off",
    { sides: two, winners: [], ending: "abandoned", isQuickPlay: false },
    "abandoned -, abandoned -",
  ],
])("%s", (_, end, expected) => expect(resultsOf(end)).toBe(expected));
