/**
 * The server and the game in a link to a table, a replay, an embed or the API. Null for any other text.
 * @example readGameLink("https://example.com/r/k7m2q9x4tb6w?at=9") // { server: "https://example.com", id: "k7m2q9x4tb6w" }
 */
export function readGameLink(link: string): { server: string; id: string } | null {
  const [, server, id] = /^(https?:\/\/[^/?#]+)\/(?:g|r|embed|api\/games)\/(\w+)/i.exec(link.trim()) ?? [];
  return server && id ? { server, id: id.toLowerCase() } : null;
}
