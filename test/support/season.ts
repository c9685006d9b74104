/** Bots of each level meet at quick play, and are rated by the code that rates people. */
import { loadBot, seededRandom, shuffle } from "@briscola/bots";
import { viewFor } from "@briscola/game";
import { endOf } from "@briscola/game/server";
import { entrantOf, evolve, finish, newAccount, poolOf, verdictOn } from "@briscola/player";
import { LEVELS } from "@briscola/protocol";
import { TestGame } from "../../packages/game/src/testing.ts";

const HOUR = 3_600_000;

/** Gives each level's ratings at the end, lowest first. */
export async function playSeason({ players, eachLevel, games, seed }) {
  const random = seededRandom(seed);
  const league = [];
  for (const level of LEVELS) {
    const policy = await loadBot(level);
    for (let count = 0; count < eachLevel; count++) {
      league.push({ level, policy, account: newAccount(`${level} ${count}`, "", 0) });
    }
  }
  for (let number = 0; number < games; number++) {
    const table = shuffle([...league], random).slice(0, players);
    const game = TestGame.started({ players }, `${seed}:${number}`);
    while (!game.state.result) game.move(table[game.turn].policy(viewFor(game.state, game.turn), random));
    const end = { ...endOf(game.log), game: `${number}`, at: number * 4 * HOUR, isQuickPlay: true };
    const verdict = verdictOn(
      end,
      table.map(({ account }) => entrantOf(account, end)),
    );
    for (const [seat, member] of table.entries()) {
      const finished = { type: "finished", streak: 0, ...finish(member.account, end, seat, verdict) };
      member.account = evolve(member.account, finished, end.at);
    }
  }
  const ratingOf = ({ account }) => Math.round(account.ratings[poolOf({ players })].mu);
  const ratingsAt = (level) => league.filter((member) => member.level === level).map(ratingOf);
  return Object.fromEntries(LEVELS.map((level) => [level, ratingsAt(level).sort((a, b) => a - b)]));
}
