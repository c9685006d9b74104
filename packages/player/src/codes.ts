/** Codes that people read off one screen, or a slip of paper, and type on another. */
import { gameIdFrom } from "@briscola/protocol/terms";
import { randomBytes } from "@noble/hashes/utils.js";

export const PAIRING_LASTS: number = 10 * 60_000;

/** A pairing code has 40 bits, which its short life and the rate limit make enough. A recovery code names its player. */
export type Code =
  | { readonly kind: "pairing"; readonly secret: string }
  | { readonly kind: "recovery"; readonly player: string; readonly secret: string };

const signs = (count: number): string => gameIdFrom(randomBytes(count));

export const newPairingCode = (): Code => ({ kind: "pairing", secret: signs(8) });
export const newRecoveryCode = (player: string): Code => ({ kind: "recovery", player, secret: signs(8) + signs(8) });

/** @example spell({ kind: "pairing", secret: "k7m2q9x4" }) // "K7M2-Q9X4" */
export const spell = (code: Code): string =>
  `${code.kind === "recovery" ? code.player : ""}${code.secret}`.toUpperCase().replace(/.{4}(?=.)/g, "$&-");

/** Takes a code in any case and spacing, with look-alike letters, or in its link. Null if it can't be one. */
export function readCode(text: string): Code | null {
  const typed = text
    .slice(text.lastIndexOf("#") + 1)
    .normalize("NFKC")
    .toLowerCase();
  const bare = typed
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/o/g, "0")
    .replace(/[il]/g, "1");
  if (/^[\da-z]{8}$/.test(bare)) return { kind: "pairing", secret: bare };
  return /^[\da-z]{28}$/.test(bare) ? { kind: "recovery", player: bare.slice(0, 12), secret: bare.slice(12) } : null;
}
