import { expect, test } from "vitest";
import { deviceLabel } from "./label.ts";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const IPHONE = `(iPhone; CPU iPhone OS 15_5 like Mac OS X) ${WEBKIT}`;
const MAC = `(Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/17.4 Safari/605.1.15`;

test.each([
  ["Safari on iPhone", `${IPHONE} Version/15.5 Mobile/15E148 Safari/604.1`, 5],
  ["Chrome on iPhone", `${IPHONE} CriOS/120.0 Mobile/15E148 Safari/604.1`, 5],
  ["Safari on Mac", MAC, 0],
  ["Safari on iPad", MAC, 5],
  ["Samsung on Android", `(Linux; Android 13) ${WEBKIT} SamsungBrowser/23.0 Chrome/115.0 Mobile Safari/537.36`, 5],
  ["Edge on Windows", `(Windows NT 10.0; Win64; x64) ${WEBKIT} Chrome/120.0 Safari/537.36 Edg/120.0`, 10],
  ["Firefox on Linux", "(X11; Linux x86_64; rv:115.0) Gecko/20100101 Firefox/115.0", 0],
  [undefined, "Lynx/2.9", 0],
])("a device is called %s", (label, userAgent, maxTouchPoints) => {
  expect(deviceLabel(({ browser, system }) => `${browser} on ${system}`, { userAgent, maxTouchPoints })).toBe(label);
});
