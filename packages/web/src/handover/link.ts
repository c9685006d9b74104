/** In a link from version 1.0 a key travels in the fragment, which a browser never sends to a server. */
import { isKey } from "@briscola/protocol/terms";

/** The key in this page's address, if any. It is removed from there, so that it isn't passed on with the link. */
export function takeOfferedKey(): string | null {
  // Whatever follows the key is the punctuation of a sentence.
  const [, key] = /[#&]key=([\w-]*)/.exec(location.hash) ?? [];
  if (key === undefined) return null;
  history.replaceState(null, "", location.pathname);
  return isKey(key) ? key : null;
}
