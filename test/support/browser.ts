import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** The headless shell comes first: it is the same engine, and spends no time drawing a window for each page. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function findChromium() {
  const named = process.env.BRISCOLA_CHROMIUM;
  if (named && !existsSync(named)) throw new Error(`BRISCOLA_CHROMIUM names ${named}, which does not exist.`);
  const onPath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return named || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function installChromium() {
  console.error("No Chromium was found. Installing one.");
  const options = { stdio: ["ignore", 2, 2], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    const install = "apt-get install -y -qq --no-install-recommends fonts-liberation";
    spawnSync(`apt-get update -qq; ${install} chromium-headless-shell || ${install} chromium`, {
      ...options,
      shell: true,
    });
  } else {
    const cli = fileURLToPath(new URL("cli.js", import.meta.resolve("playwright-core")));
    spawnSync(process.execPath, [cli, "install", "chromium"], options);
  }
  return findChromium();
}

/** The browser tests' global set-up: there is a Chromium afterwards, or the run fails. */
export function setup() {
  if (findChromium() ?? installChromium()) return;
  throw new Error("Chromium could not be installed. Install it yourself, and put it on PATH or in BRISCOLA_CHROMIUM.");
}

const FLAGS = [
  "--disable-quic",
  "--no-proxy-server",
  // Names that end in `.test` lead to this machine. Unlike 127.0.0.1, a browser doesn't count them as secure.
  "--host-resolver-rules=MAP *.test 127.0.0.1",
  // A partial repaint smooths edges differently, so two screenshots of the same scene would differ.
  "--disable-partial-raster",
];

export const launchBrowser = () => chromium.launch({ executablePath: findChromium(), args: FLAGS });
