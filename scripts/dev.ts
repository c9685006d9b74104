/** wrangler reloads the Worker, and vite the pages. On loopback only: `wrangler dev` can show every hand. */
import { spawn, spawnSync } from "node:child_process";
import { watch } from "node:fs";

const children = [
  spawn("node", ["node_modules/wrangler/bin/wrangler.js", "dev", "--ip", "127.0.0.1", "--port", "8787"], {
    stdio: ["ignore", 1, 2],
  }),
  spawn("node", ["node_modules/vite/bin/vite.js"], { cwd: "packages/web", stdio: ["ignore", 1, 2] }),
];

const words = watch("locales", { recursive: true }, () =>
  spawnSync("node", ["scripts/build-words.ts"], { stdio: "inherit" }),
);

function stop(): void {
  words.close();
  for (const child of children) child.kill();
}

for (const child of children) child.on("exit", stop);
process.on("SIGINT", stop).on("SIGTERM", stop);
