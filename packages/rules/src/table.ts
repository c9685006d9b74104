import { type Card, PACK, rankOf } from "./cards.ts";

export const TABLE_SIZES = [2, 3, 4, 5, 6] as const;
export type Players = (typeof TABLE_SIZES)[number];

/** From 0, in order of play. */
export type Seat = number;

/** The rules that bear on a single deal. An option left out has its default. */
export interface DealRules {
  readonly players: Players;
  readonly partnersShowHands?: boolean;
  readonly openHands?: boolean;
  readonly auction?: "rank" | "points";
  readonly multipliers?: boolean;
}

/** @example seatsOf(3) // [0, 1, 2] */
export const seatsOf = (players: number): Seat[] => Array.from({ length: players }, (_, seat) => seat);

export const seatAfter = (seat: Seat, players: number, steps = 1): Seat => (seat + steps) % players;

/** Whether the table has two fixed teams, even seats against odd. */
export const hasTeams = (players: number): boolean => players === 4 || players === 6;

/**
 * The seats known from the start to share `seat`'s result, itself included.
 * @example sideOf(1, 4) // [1, 3]
 */
export const sideOf = (seat: Seat, players: number): Seat[] =>
  hasTeams(players) ? seatsOf(players).filter((other) => other % 2 === seat % 2) : [seat];

/** The pack for a table, less the worthless twos that would keep it from dividing evenly. */
export function packFor(players: Players): Card[] {
  if (players === 3) return PACK.filter((card) => card !== "2c");
  if (players === 6) return PACK.filter((card) => rankOf(card) !== "2");
  return [...PACK];
}
