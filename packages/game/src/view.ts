/** What one viewer may know. Every field is copied by name, so that nothing new in the state can leak by default. */
import type { View } from "@briscola/protocol";
import { legalMoves, type Seat, sideOf, sightOf } from "@briscola/rules";
import type { Player } from "./log.ts";
import { type GameState, isHost, seatOf } from "./state.ts";
import { deadlineOf } from "./turn.ts";

export const publicSeats = ({ seats }: Pick<GameState, "seats">): View["seats"] =>
  seats.map((seat) => seat && { name: seat.name, bot: seat.bot, ...(seat.standIn && { standIn: seat.standIn }) });

type MovingPart = Pick<View, "move" | "deadline" | "requests">;
type OwnPart = Pick<View, "you" | "legal" | "hosting" | "hostSeat" | "holds" | "signals" | "rematch">;

/** The fields of the state that a move in mid-deal seldom changes, and all that `standingPart` may read. */
export const STANDING = [
  "id",
  "status",
  "rules",
  "commitment",
  "seats",
  "scores",
  "last",
  "result",
  "scoredDeals",
  "imported",
] as const;

/** The fields that are the same for everyone, and mostly from one move to the next. */
export const standingPart = (
  state: Pick<GameState, (typeof STANDING)[number]>,
): Omit<View, keyof MovingPart | keyof OwnPart | "deal"> => ({
  id: state.id,
  status: state.status,
  rules: state.rules,
  commitment: state.commitment,
  seats: publicSeats(state),
  scores: state.scores,
  last: state.last,
  result: state.result,
  ...((state.rules.deals ?? 1) > 1 && { scoredDeals: state.scoredDeals }),
  ...(state.imported && { imported: true }),
});

/** The other fields beside `deal` that are the same for everyone. */
export function movingPart(state: GameState): MovingPart {
  const { move, requests } = state;
  const deadline = deadlineOf(state);
  return {
    move,
    ...(deadline !== null && { deadline }),
    ...(requests.length > 0 && { requests: requests.map(({ request, seat }) => ({ request, seat })) }),
  };
}

/** The fields beside `deal` that depend on who is looking. */
export function ownPart(state: GameState, you: Seat | null, player: Player | null): OwnPart {
  const { deal, move, rules, holds } = state;
  const signals = state.signals.filter(({ seat }) => you !== null && sideOf(you, rules.players).includes(seat));
  const hostSeat = state.status === "waiting" && you !== null ? seatOf(state, state.deputy ?? state.host) : null;
  return {
    you,
    legal: deal ? legalMoves(deal, you).map((legal) => ({ ...legal, move })) : [],
    ...(isHosting(state, player) && { hosting: true }),
    ...(hostSeat !== null && { hostSeat }),
    ...(holds.length > 0 && {
      holds: holds.map(({ seat, name, until, player: holder }) => ({
        seat,
        name,
        yours: holder === player,
        ...(until !== null && { until }),
      })),
    }),
    ...(signals.length > 0 && { signals }),
    ...(state.rematch && you !== null && { rematch: state.rematch }),
  };
}

const build = (state: GameState, you: Seat | null, player: Player | null): View => ({
  ...standingPart(state),
  ...movingPart(state),
  ...ownPart(state, you, player),
  deal: state.deal && { number: state.shuffles, ...sightOf(state.deal, you) },
});

const isHosting = (state: GameState, player: Player | null): boolean =>
  state.status === "waiting" && isHost(state, player);

/**
 * The game as a seat sees it, or with null as a spectator does.
 * @example viewFor(state, 0).deal?.hand
 */
export const viewFor = (state: GameState, seat: Seat | null): View =>
  build(state, seat, seat === null ? null : (state.seats[seat]?.player ?? null));

/** The game as the holder of a key sees it, seated or not. */
export const viewForPlayer = (state: GameState, player: Player | null): View =>
  build(state, seatOf(state, player), player);

/** Those who have a part in the game. Everyone else is a spectator, and all spectators get the same view. */
export function partiesOf({ seats, holds, status, host, deputy }: GameState): Set<Player> {
  const parties = new Set<Player>();
  for (const occupant of seats) if (occupant?.player) parties.add(occupant.player);
  for (const { player } of holds) parties.add(player);
  for (const player of status === "waiting" ? [host, deputy] : []) if (player) parties.add(player);
  return parties;
}
