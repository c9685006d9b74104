import { type Language, languageOf } from "@briscola/words";
import type { Context } from "hono";
import { parseAccept } from "hono/utils/accept";

/**
 * The language of a link's preview. The link's own comes first, since a chat app's crawler seldom names one.
 * The answer varies by Accept-Language.
 */
export function languageFor(c: Context, link: URL): Language {
  const accepted = parseAccept(c.req.header("accept-language") ?? "").filter(({ q }) => q > 0);
  const tags = [link.searchParams.get("lang"), ...accepted.map(({ type }) => type)];
  return tags.map(languageOf).find(Boolean) ?? "en";
}
