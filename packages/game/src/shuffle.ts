/** The fair shuffle. docs/fairness.md gives the steps, and what they do and don't prove. */
import { LIMITS, RECORD_FORMAT } from "@briscola/protocol/terms";
import { type Card, type Layout, layOut, type Players, packFor, type Seat, seatAfter } from "@briscola/rules";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Walks `steps` links down the chain of secrets, towards the commitment. */
export function hashChain(secret: string, steps: number): string {
  let bytes: Uint8Array = hexToBytes(secret);
  for (let step = 0; step < steps; step++) bytes = sha256(bytes);
  return bytesToHex(bytes);
}

/** Hardly a game goes past this deal, so its secret is a short cut to all that are needed. */
const WAYPOINT = 30;
const MOST_WAYPOINTS = 1000;
const waypoints = new Map<string, string>();

function waypointOf(seed: string): string {
  const secret = waypoints.get(seed) ?? hashChain(seed, LIMITS.shuffles - WAYPOINT);
  if (waypoints.size >= MOST_WAYPOINTS) waypoints.clear();
  waypoints.set(seed, secret);
  return secret;
}

/** The secret of a deal, numbered from 1. Number 0 is the commitment. */
export const secretOf = (seed: string, number: number): string =>
  number > WAYPOINT ? hashChain(seed, LIMITS.shuffles - number) : hashChain(waypointOf(seed), WAYPOINT - number);

function* byteStream(secret: string, entropy: readonly string[]): Generator<number, never> {
  for (let block = 0; ; block++) yield* sha256(utf8ToBytes(`${RECORD_FORMAT}:${secret}:${entropy.join(",")}:${block}`));
}

/** A number below `bound`. Bytes past the last whole multiple are skipped, since they would favour low numbers. */
function draw(bytes: Generator<number, never>, bound: number): number {
  const { value } = bytes.next();
  return value < 256 - (256 % bound) ? value % bound : draw(bytes, bound);
}

/**
 * The deal that a secret and the seats' entropy give. With no previous dealer, the dealer is drawn too.
 * @example shuffle(secret, ["abc", ""], 2, null).hands
 */
export function shuffle(secret: string, entropy: readonly string[], players: Players, lastDealer: Seat | null): Layout {
  const bytes = byteStream(secret, entropy);
  const pack = packFor(players);
  for (let index = pack.length - 1; index > 0; index--) {
    const other = draw(bytes, index + 1);
    [pack[index], pack[other]] = [pack[other] as Card, pack[index] as Card];
  }
  return layOut(pack, players, lastDealer === null ? draw(bytes, players) : seatAfter(lastDealer, players));
}
