export const TABLE_SIZES = [2, 3, 4, 5, 6] as const;
export type Players = (typeof TABLE_SIZES)[number];

/** From 0, in order of play. */
export type Seat = number;

/** @example seatsOf(3) // [0, 1, 2] */
export const seatsOf = (players: number): Seat[] => Array.from({ length: players }, (_, seat) => seat);

export const seatAfter = (seat: Seat, players: number, steps = 1): Seat => (seat + steps) % players;

/** @example pointsOfSide([10, 20, 30, 60], [1, 3]) // 80 */
export const pointsOfSide = (points: readonly number[], side: readonly Seat[]): number =>
  side.reduce((sum, seat) => sum + (points[seat] ?? 0), 0);
