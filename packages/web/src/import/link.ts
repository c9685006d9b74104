import { readGameLink } from "@briscola/client";

/**
 * The replay that a link to any game leads to, at the same card and seat. Null for other text.
 * @example replayAddress("https://example.com/g/k7m2q9x4tb6w")?.href // "https://example.com/r/k7m2q9x4tb6w"
 */
export function replayAddress(text: string): URL | null {
  const link = readGameLink(text);
  if (!link) return null;
  try {
    const address = new URL(`/r/${link.id}`, link.server);
    for (const [, name = "", value = ""] of text.matchAll(/[?&](at|seat)=(\d+)/g))
      address.searchParams.set(name, value);
    return address;
  } catch {
    return null;
  }
}
