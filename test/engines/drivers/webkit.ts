/** WebKitGTK on a display of its own, or Safari, over WebDriver. */
import { once } from "node:events";
import { createServer } from "node:net";
import { findProgram } from "../../support/programs.ts";
import { until } from "../until.ts";
import { clickAt } from "./mouse.ts";
import { scratchHome } from "./processes.ts";

/** Safari's driver is never looked for: it is off until its owner turns it on, and then takes over a window. */
const findDriver = () => findProgram("BRISCOLA_WEBKIT", ["WebKitWebDriver"]);
const findDisplay = () => findProgram(null, ["Xvfb"]);
const isSafari = () => findDriver()?.endsWith("safaridriver");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startDriver(home, port) {
  if (isSafari()) return home.start(findDriver(), ["--port", `${port}`], { env: process.env });
  const screen = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
  const DISPLAY = `:${await home.start(findDisplay(), screen, { ready: /^(\d+)$/m })}`;
  // There is no graphics card, and no desktop to talk to.
  const env = {
    DISPLAY,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
  };
  return home.start(findDriver(), [`--port=${port}`], { env: { ...env, LANGUAGE: "en", LC_ALL: "C.UTF-8" } });
}

/** Runs in the page. A screenshot waits for the next paint, which on a page at rest never comes, so one pixel keeps changing. */
function flicker() {
  const pixel = document.documentElement.appendChild(document.createElement("div"));
  Object.assign(pixel.style, { position: "fixed", top: 0, width: "1px", height: "1px" });
  pixel.animate({ backgroundColor: ["#000", "#888"] }, { duration: 200, iterations: Infinity });
}

async function open({ width, height }) {
  const [home, port] = [scratchHome(), await freePort()];
  await startDriver(home, port);
  async function request(method, path, body) {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until("the driver", () => request("GET", "/status"));
  const { sessionId } = await request("POST", "/session", { capabilities: {} });
  const send = (path, body) => request(body ? "POST" : "GET", `/session/${sessionId}/${path}`, body);
  await send("window/rect", { width, height });

  let isInFrame = false;
  async function enter(isFramed) {
    if (isFramed !== isInFrame) await send("frame", { id: isFramed ? 0 : null });
    isInFrame = isFramed;
  }
  const onTop = (path, body) => enter(false).then(() => send(path, body));

  return {
    goto: (url) => onTop("url", { url }),
    async evaluate(expression, isFramed) {
      await enter(isFramed);
      return send("execute/sync", { script: `return ${expression}`, args: [] });
    },
    click: (x, y) => onTop("actions", { actions: clickAt(x, y) }),
    async screenshot() {
      await onTop("execute/sync", { script: `(${flicker})()`, args: [] });
      return Buffer.from(await onTop("screenshot"), "base64");
    },
    close: () => request("DELETE", `/session/${sessionId}`).finally(home.close),
  };
}

export const webkit = {
  isInstalled: () => isSafari() || (findDriver() !== undefined && findDisplay() !== undefined),
  packages: "webkit2gtk-driver xvfb",
  advice:
    process.platform === "darwin"
      ? "To use Safari, run `safaridriver --enable` once, and set BRISCOLA_WEBKIT=/usr/bin/safaridriver."
      : "Install WebKitWebDriver and Xvfb. Debian and Ubuntu have them in webkit2gtk-driver and xvfb.",
  open,
};
