/** Any Firefox from 115, over WebDriver BiDi, which it speaks with no driver in between. */
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import { findProgram } from "../../support/programs.ts";
import { clickAt } from "./mouse.ts";
import { scratchHome } from "./processes.ts";

const find = () =>
  findProgram("BRISCOLA_FIREFOX", ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"]);

const PREFERENCES = {
  // Firefox has many services that call home. With no names to look up, none of them can.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "intl.accept_languages": "en",
  // Nobody sees it, so it need not draw sixty times a second.
  "layout.frame_rate": 20,
};

async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  const waiting = new Map();
  socket.on("message", (data) => {
    const answer = JSON.parse(data);
    waiting.get(answer.id)?.(answer);
  });
  socket.on("error", () => {});
  socket.on("close", () => {
    for (const answer of waiting.values()) answer({ error: "closed", message: "Firefox has gone" });
  });
  return async (method, params = {}) => {
    const id = waiting.size;
    const answered = new Promise((resolve) => waiting.set(id, resolve));
    socket.send(JSON.stringify({ id, method, params }), (error) => error && socket.emit("close"));
    const { error, message, result } = await answered;
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}

async function open({ width, height }) {
  const home = scratchHome();
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(home.folder, "user.js"), lines.join("\n"));
  const flags = ["--headless", "--no-remote", "--profile", home.folder, "--remote-debugging-port", "0", "about:blank"];
  const env = { MOZ_HEADLESS_WIDTH: `${width}`, MOZ_HEADLESS_HEIGHT: `${height}`, MOZ_CRASHREPORTER_DISABLE: "1" };
  const send = await connect(await home.start(find(), flags, { env, ready: /BiDi listening on (\S+)\s/ }));
  await send("session.new", { capabilities: {} });
  const top = async () => (await send("browsingContext.getTree")).contexts[0];
  const { context } = await top();
  const contextOf = async (isFramed) => (isFramed ? (await top()).children[0]?.context : context);
  // Before Firefox 117 the window's own size has to do.
  await send("browsingContext.setViewport", { context, viewport: { width, height } }).catch(() => {});

  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression, isFramed) {
      const target = { context: await contextOf(isFramed) };
      const { result, exceptionDetails } = await send("script.evaluate", { expression, target, awaitPromise: false });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    // A click on the page doesn't reach a frame that has a process of its own.
    click: async (x, y, isFramed) =>
      send("input.performActions", { context: await contextOf(isFramed), actions: clickAt(x, y) }),
    screenshot: async () => Buffer.from((await send("browsingContext.captureScreenshot", { context })).data, "base64"),
    close: home.close,
  };
}

export const firefox = {
  isInstalled: () => find() !== undefined,
  packages: "firefox-esr",
  advice: "Install Firefox, and put it on the PATH or in BRISCOLA_FIREFOX.",
  open,
};
