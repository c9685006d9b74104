import { expect, test } from "vitest";
import { oembedQuerySchema, parse } from "./index.ts";

const url = "https://briscola.example/r/k7m2q9x4tb6w";
const sized = (size) => parse(oembedQuerySchema, { url, maxwidth: size, maxheight: size });

test.each(["", "0", "00", undefined])("an oEmbed size of %j is no limit", (size) => {
  expect(sized(size)).toEqual({ ok: true, value: { url } });
});

test("any other oEmbed size is a whole number", () => {
  expect(sized("300").value).toEqual({ url, maxwidth: 300, maxheight: 300 });
  expect(sized("-1").error.message).toBe("maxwidth: expected a whole number");
});
