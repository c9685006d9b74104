import type { Seat } from "@briscola/rules";

/** The three ways to pass on a replay, each opening at `at` from `seat` where those are given. */
export function snippetsOf(
  server: string,
  id: string,
  place: { readonly at: number | null; readonly seat: Seat | null },
  lang: string,
): Record<"link" | "script" | "iframe", string> {
  const given = Object.entries(place).filter(([, value]) => value !== null);
  const query = given.map(([name, value]) => `${name}=${value}`);
  const attributes = given.map(([name, value]) => ` ${name}="${value}"`).join("");
  const frame = `${server}/embed/${id}?${["replay", ...query].join("&amp;")}`;
  // Only the link names a language, for its preview. On the element that would overrule the reader's own.
  const linked = lang === "en" ? query : [...query, `lang=${lang}`];
  return {
    link: `${server}/r/${id}${linked.length > 0 ? "?" : ""}${linked.join("&")}`,
    script: `<script src="${server}/widget.js"></script><briscola-game replay="${id}"${attributes}></briscola-game>`,
    iframe: `<iframe src="${frame}" title="Briscola" width="640" height="640" style="border:0;max-width:100%"></iframe>`,
  };
}
