/** What a game's end means for each person in it. All are asked first, so that all are told the same. */
import type { GameEnded } from "@briscola/game/server";
import type { Seat } from "@briscola/rules";
import type { Account, PastGame } from "./account.ts";
import { RATED_A_DAY } from "./figures.ts";
import { isProvisional, NEWCOMER, poolOf, ratingIn, type Skill, skillAfter } from "./rating.ts";

const DAY = 24 * 3_600_000;

/** A player as they came to the game. */
export interface Entrant {
  readonly id: string;
  readonly program: boolean;
  readonly skill: Skill;
  /** Those whom they have met in enough rated games for one day. */
  readonly metEnough: readonly string[];
  /** If they have been told of this game already, whether it was rated. */
  readonly wasRated?: boolean;
}

export interface Verdict {
  /** By seat. Null for a bot, and for a player who has been erased. */
  readonly entrants: readonly (Entrant | null)[];
  readonly isRated: boolean;
}

export function entrantOf(account: Account, end: GameEnded, recorded: PastGame | undefined): Entrant {
  const { mu, sigma } = recorded?.skillBefore ?? ratingIn(account.ratings, poolOf(end.rules));
  const met = account.opponents.filter(
    ({ ratedAt }) => ratedAt.filter((at) => at > end.at - DAY).length >= RATED_A_DAY,
  );
  return {
    id: account.id,
    program: account.program,
    skill: { mu, sigma },
    metEnough: met.map(({ id }) => id),
    ...(recorded && { wasRated: Boolean(recorded.rating) }),
  };
}

const rivalsOf = ({ sides }: GameEnded, seat: Seat): Seat[] => sides.filter((side) => !side.includes(seat)).flat();

export function verdictOn(end: GameEnded, entrants: Verdict["entrants"]): Verdict {
  const ids = entrants.flatMap((entrant) => entrant?.id ?? []);
  const isFarming = entrants.some((entrant, seat) =>
    rivalsOf(end, seat).some((rival) => entrant?.metEnough.includes(entrants[rival]?.id ?? "")),
  );
  const isFair =
    end.isQuickPlay && end.seats.every(({ bot }) => !bot) && new Set(ids).size === ids.length && !isFarming;
  return { entrants, isRated: entrants.find((entrant) => entrant?.wasRated !== undefined)?.wasRated ?? isFair };
}

/** From best to worst. */
const PLACE = { won: 0, didNotWin: 1, allLeft: 2, leftThemselves: 3 };

/** Where a side came, as far as `viewer`'s result goes. Leaving matters only among strangers. */
function placeOf({ winners, seats, isQuickPlay }: GameEnded, side: readonly Seat[], viewer: Seat): number {
  const hasLeft = (seat: Seat): boolean => isQuickPlay && Boolean(seats[seat]?.hasLeft);
  if (side.includes(viewer) && hasLeft(viewer)) return PLACE.leftThemselves;
  if (side.every(hasLeft)) return PLACE.allLeft;
  return side.some((seat) => winners.includes(seat)) ? PLACE.won : PLACE.didNotWin;
}

function outcomeOf({ ending, isQuickPlay }: GameEnded, [own = 0, ...others]: readonly number[]): PastGame["outcome"] {
  if (ending === "abandoned" && !isQuickPlay) return "abandoned";
  const best = Math.min(...others);
  return own < best || own === PLACE.won ? "won" : own > best ? "lost" : "drawn";
}

/** The game as it goes into the history of the player at `seat` and, if it is rated, their skill after it. */
export function finish(
  account: Account,
  end: GameEnded,
  seat: Seat,
  { entrants, isRated }: Verdict,
): { game: PastGame; skill?: Skill } {
  const { rules, winners, ending, seats } = end;
  const partners = end.sides.find((side) => side.includes(seat))?.filter((other) => other !== seat) ?? [];
  const sides = [[seat, ...partners], ...end.sides.filter((side) => !side.includes(seat))];
  const places = sides.map((side) => placeOf(end, side, seat));
  const game: PastGame = {
    id: end.game,
    holder: seats[seat]?.player ?? "",
    rules,
    seat,
    status: "finished",
    result: { winners, scores: seats.map(({ score }) => score), ...(ending !== "played" && { ending }) },
    at: end.at,
    seats: seats.map(({ name, bot }, other) => {
      const entrant = entrants[other];
      return { name, bot, ...(entrant && { id: entrant.id }), ...(entrant?.program && { program: true }) };
    }),
    outcome: outcomeOf(end, places),
    points: seats[seat]?.points ?? [],
    // Two guests at one table may have become one player since.
    rivals: rivalsOf(end, seat).filter((rival) => entrants[rival]?.id !== account.id),
  };
  if (!end.isQuickPlay) return { game };
  if (!isRated) return { game: { ...game, unrated: seats.some(({ bot }) => bot) ? "bots" : "same-opponent" } };

  const pool = poolOf(rules);
  const own = ratingIn(account.ratings, pool);
  const skillBefore = { mu: own.mu, sigma: own.sigma };
  const skillOf = (other: Seat): Skill => (other === seat ? skillBefore : (entrants[other]?.skill ?? NEWCOMER));
  const skill = skillAfter(
    sides.map((side) => side.map(skillOf)),
    places,
  );
  const provisional = isProvisional({ ...own, games: own.games + 1 });
  const rating = { pool, before: Math.round(own.mu), after: Math.round(skill.mu), provisional };
  return { game: { ...game, rating, skillBefore }, skill };
}
