/**
 * Random base64url text. The default is long enough for a key, for entropy and for a command id.
 * Browsers offer `getRandomValues` on plain HTTP too, unlike `randomUUID`.
 * @example const key = randomToken();
 */
export function randomToken(bytes = 18): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return btoa(String.fromCharCode(...random))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}
