/** The fair shuffle. docs/fairness.md gives the steps, and what they do and don't prove. */
import { LIMITS, RECORD_FORMAT } from "@briscola/protocol/terms";
import {
  type Card,
  type DealRules,
  type Layout,
  layOut,
  type Players,
  type Seat,
  seatAfter,
  variantOf,
} from "@briscola/rules";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Walks `steps` links down the chain of secrets, towards the commitment. */
export function hashChain(secret: string, steps: number): string {
  let bytes: Uint8Array = hexToBytes(secret);
  for (let step = 0; step < steps; step++) bytes = sha256(bytes);
  return bytesToHex(bytes);
}

/** The secret of a deal, numbered from 1. Number 0 is the commitment. */
export const secretOf = (seed: string, number: number): string => hashChain(seed, LIMITS.shuffles - number);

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
 * @param table the rules, or a number of players for the usual game at that size
 * @example shuffle(secret, ["abc", ""], { players: 2 }, null).hands
 */
export function shuffle(
  secret: string,
  entropy: readonly string[],
  table: DealRules | Players,
  lastDealer: Seat | null,
): Layout {
  const rules = typeof table === "number" ? { players: table } : table;
  const { players } = rules;
  const bytes = byteStream(secret, entropy);
  const pack = [...variantOf(rules).pack];
  for (let index = pack.length - 1; index > 0; index--) {
    const other = draw(bytes, index + 1);
    [pack[index], pack[other]] = [pack[other] as Card, pack[index] as Card];
  }
  return layOut(pack, rules, lastDealer === null ? draw(bytes, players) : seatAfter(lastDealer, players));
}
