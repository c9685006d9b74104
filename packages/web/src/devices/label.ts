/** The first that fits. Nearly every browser also claims to be Safari, and many to be Chrome. */
const BROWSERS = {
  Edge: /Edg(e|A|iOS)?\//,
  Opera: /OP[RT]\//,
  Samsung: /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari|AppleWebKit/,
};

const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

type Browser = Pick<Navigator, "userAgent" | "maxTouchPoints">;

/**
 * What a person would call this device.
 * @example deviceLabel(words.label) // "Safari on iPhone"
 */
export function deviceLabel(
  join: (parts: { browser: string; system: string }) => string,
  { userAgent, maxTouchPoints }: Browser = navigator,
): string | undefined {
  const among = (known: Record<string, RegExp>) => Object.keys(known).find((name) => known[name]?.test(userAgent));
  const [browser, claimed] = [among(BROWSERS), among(SYSTEMS)];
  // An iPad says that it is a Mac.
  const system = claimed === "Mac" && maxTouchPoints > 1 ? "iPad" : claimed;
  return browser && system ? join({ browser, system }).slice(0, 24) : (browser ?? system);
}
