/** What a player's finished games add up to. */
import type { Level } from "@briscola/protocol";
import type { Tally } from "@briscola/protocol/player";
import type { PastGame } from "./account.ts";
import { KEPT } from "./limits.ts";
import { poolOf } from "./rating.ts";

export interface Opponent extends Tally {
  readonly id: string;
  readonly name: string;
  readonly program: boolean;
  /** When the latest rated games against them ended. */
  readonly ratedAt: readonly number[];
}

export interface Figures {
  readonly kinds: Readonly<Record<string, Tally & { readonly points: number; readonly deals: number }>>;
  readonly bots: Readonly<Partial<Record<Level, Tally>>>;
  /** The latest first. */
  readonly opponents: readonly Opponent[];
}

export const NO_FIGURES: Figures = { kinds: {}, bots: {}, opponents: [] };
export const NO_GAMES: Tally = { won: 0, drawn: 0, lost: 0 };

/** Rated games in a day between the same two people. Any more are played for fun, so that neither can farm the other. */
export const RATED_A_DAY = 3;

export function withGame(figures: Figures, { outcome, rules, points, seats, rivals, rating, at }: PastGame): Figures {
  if (outcome === "abandoned") return figures;
  const counted = <T extends Tally>(tally: T): T => ({ ...tally, [outcome]: tally[outcome] + 1 });
  const pool = poolOf(rules);
  const kind = counted(figures.kinds[pool] ?? { ...NO_GAMES, points: 0, deals: 0 });
  const total = points.reduce((sum, taken) => sum + taken, kind.points);

  const against = rivals.flatMap((seat) => seats[seat] ?? []);
  const levels = against.flatMap(({ bot }) => (bot ? [[bot, counted(figures.bots[bot] ?? NO_GAMES)] as const] : []));
  const met = new Map<string, Opponent>();
  for (const { id, name, program = false } of against) {
    if (!id) continue;
    const known = figures.opponents.find((opponent) => opponent.id === id) ?? { ...NO_GAMES, id, ratedAt: [] };
    const ratedAt = rating ? [...known.ratedAt, at].slice(-RATED_A_DAY) : known.ratedAt;
    met.set(id, { ...counted(known), name, program, ratedAt });
  }
  return {
    kinds: { ...figures.kinds, [pool]: { ...kind, points: total, deals: kind.deals + points.length } },
    bots: { ...figures.bots, ...Object.fromEntries(levels) },
    opponents: [...met.values(), ...figures.opponents.filter(({ id }) => !met.has(id))].slice(0, KEPT.opponents),
  };
}
