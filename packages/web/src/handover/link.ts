/** A key travels in a link's fragment, which a browser never sends to a server. */
import { isKey } from "@briscola/protocol/terms";

export const handoverLink = (game: string, key: string): string => `${location.origin}/g/${game}#key=${key}`;

/** The key in this page's address, if any. It is removed from there, so that it isn't passed on with the link. */
export function takeOfferedKey(): string | null {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key === null) return null;
  history.replaceState(null, "", location.pathname);
  return isKey(key) ? key : null;
}
