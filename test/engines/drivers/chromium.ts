import { launchBrowser, setup } from "../../support/browser.ts";

async function open(viewport) {
  setup();
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport, locale: "en" });
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression, isFramed) => page.frames()[isFramed ? 1 : 0].evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** It installs itself, or fails, as for the project `browser`. */
export const chromium = { isInstalled: () => true, open };
