/** The games that this browser has sat at, and what it can testify about their shuffles. */
import { randomToken } from "@briscola/client";
import type { Witness } from "@briscola/game";
import type { View } from "@briscola/protocol";
import { load, save } from "./storage.ts";

const KEPT = 200;

/** A game as this browser last saw it. */
export interface PlayedGame extends Pick<View, "id" | "status" | "rules" | "seats" | "you" | "result"> {
  /** When, in Unix milliseconds. */
  readonly at: number;
  /** Missing if it was last opened before the server kept histories. Opening a game puts it in its players'. */
  readonly inHistory?: true;
}

function listOf<T extends { id: string }>(name: string): T[] {
  const list = load(name);
  return Array.isArray(list) ? list.filter((item) => typeof item?.id === "string") : [];
}

function putFirst<T extends { id: string }>(name: string, item: T): void {
  save(name, [item, ...listOf(name).filter(({ id }) => id !== item.id)].slice(0, KEPT));
}

/** The latest first. */
export const playedGames = (server: string): PlayedGame[] => listOf(`games:${server}`);

export function rememberGame(server: string, { id, status, rules, seats, you, result }: View): void {
  putFirst<PlayedGame>(`games:${server}`, { id, status, rules, seats, you, result, at: Date.now(), inHistory: true });
}

/** Leaves the game in its place in the list, with whatever `news` the server had of it. */
export function noteInHistory(server: string, id: string, news?: Partial<PlayedGame>): void {
  const games = playedGames(server).map((game) => (game.id === id ? { ...game, ...news, inHistory: true } : game));
  save(`games:${server}`, games);
}

export function forgetGame(server: string, id: string): void {
  const others = playedGames(server).filter((game) => game.id !== id);
  save(`games:${server}`, others);
}

type Testimony = Witness & { readonly id: string; readonly isSeated: boolean };

const testimonyOf = (server: string, id: string): Testimony | undefined =>
  listOf<Testimony>(`witnesses:${server}`).find((kept) => kept.id === id);

/** What this browser saw and sent when it sat down, to check a record against. Undefined if it took no seat. */
export function witnessOf(server: string, id: string): Witness | undefined {
  const kept = testimonyOf(server, id);
  return kept?.isSeated ? { commitment: kept.commitment, entropy: kept.entropy } : undefined;
}

/** The entropy to sit down with. It takes the commitment, since entropy made any earlier would prove nothing. */
export function entropyFor(server: string, id: string, commitment: string): string {
  const kept = testimonyOf(server, id);
  if (kept?.isSeated) return kept.entropy;
  const entropy = randomToken();
  putFirst<Testimony>(`witnesses:${server}`, { id, commitment, entropy, isSeated: false });
  return entropy;
}

/** Entropy counts only while its seat is kept: a refused or vacated seat is no evidence against the server. */
export function noteSeated(server: string, id: string, isSeated: boolean): void {
  const kept = testimonyOf(server, id);
  if (kept && kept.isSeated !== isSeated) putFirst(`witnesses:${server}`, { ...kept, isSeated });
}
