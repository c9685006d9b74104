/**
 * A copy of the browser's key and settings, in a cookie. Safari deletes what a script has stored after a week away, but
 * spares a cookie that the server set. Only these routes are sent it. They are no part of the API, and closed to other sites.
 */
import { isKey, refuse } from "@briscola/protocol";
import { Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import * as z from "zod";
import { bearerOf } from "../caller.ts";
import { refusalResponse } from "./refusal.ts";
import { type App, body, callerWithKey } from "./request.ts";

const KEPT = { name: "briscola", path: "/keepsake" };
/** Tells a page that there is something to fetch, so that a first visit makes no request. */
const SIGN = "briscola-kept";
/** The longest that browsers allow. Each visit starts it again. */
const maxAge = 400 * 24 * 3600;

const settings = z.strictObject({
  settings: z
    .string()
    .regex(/^[ -~]{0,1000}$/, "expected up to 1,000 ASCII characters")
    .optional(),
});

export const keepsake: Hono<App> = new Hono<App>()
  .put("/keepsake", async (c) => {
    callerWithKey(c);
    const kept = `${bearerOf(c.req.raw)} ${(await body(c, settings)).settings ?? ""}`;
    const secure = c.req.url.startsWith("https:");
    setCookie(c, KEPT.name, kept, { path: KEPT.path, httpOnly: true, sameSite: "Strict", secure, maxAge });
    setCookie(c, SIGN, "1", { sameSite: "Lax", secure, maxAge });
    return c.body(null, 204);
  })

  .get("/keepsake", (c) => {
    const [, key = "", kept] = /^(\S*) (.*)$/s.exec(getCookie(c, KEPT.name) ?? "") ?? [];
    return isKey(key) ? c.json({ key, settings: kept }) : refusalResponse(refuse("no-key"));
  })

  .delete("/keepsake", (c) => {
    deleteCookie(c, KEPT.name, { path: KEPT.path });
    deleteCookie(c, SIGN);
    return c.body(null, 204);
  });
