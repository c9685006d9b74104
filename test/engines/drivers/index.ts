/**
 * Each engine opens a browser with one tab, which can `goto`, `click`, take a `screenshot`, `close`, and `evaluate` an
 * expression to a string, in the page or in its first frame.
 */
import { chromium } from "./chromium.ts";
import { firefox } from "./firefox.ts";
import { webkit } from "./webkit.ts";

const ALL = { chromium, firefox, webkit };

/** Chromium has a whole project to itself, so here it runs only on request. */
export const ENGINES = (process.env.BRISCOLA_ENGINES || "firefox,webkit").split(",").map((name) => {
  if (!Object.hasOwn(ALL, name)) throw new Error(`BRISCOLA_ENGINES takes ${Object.keys(ALL)}, and not ${name}.`);
  return { name, ...ALL[name] };
});

/** Elsewhere, an engine that is missing has its tests skipped. */
export const ARE_REQUIRED = Boolean(process.env.CI || process.env.BRISCOLA_ENGINES);
