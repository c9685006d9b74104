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

/** Hardly a game goes past this deal. The secrets up to it are kept, so that each deal needn't walk the whole chain. */
const EARLY = 30;
const MOST_GAMES_KEPT = 500;
const earlySecrets = new Map<string, readonly string[]>();

function walkEarlySecrets(seed: string): readonly string[] {
  const secrets = [hashChain(seed, LIMITS.shuffles - EARLY)];
  while (secrets.length <= EARLY) secrets.unshift(hashChain(secrets[0] as string, 1));
  if (earlySecrets.size >= MOST_GAMES_KEPT) earlySecrets.clear();
  earlySecrets.set(seed, secrets);
  return secrets;
}

/** The secret of a deal, numbered from 1. Number 0 is the commitment. */
export const secretOf = (seed: string, number: number): string =>
  (earlySecrets.get(seed) ?? walkEarlySecrets(seed))[number] ?? hashChain(seed, LIMITS.shuffles - number);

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
