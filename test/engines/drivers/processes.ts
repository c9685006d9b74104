import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { scratchFolder } from "../../support/server.ts";

/** A home folder for one browser, and the programs that are started in it. `close` leaves nothing of either. */
export function scratchHome() {
  const folder = scratchFolder();
  const watchdogs = [];

  /** Resolves, once the program has printed something that matches, with that pattern's first group. */
  function start(program, args, { env = {}, ready } = {}) {
    const own = Object.entries(process.env).filter(([name]) => !/^(XDG_|WAYLAND_)|_proxy$/i.test(name));
    const child = spawn(program, args, {
      env: { ...Object.fromEntries(own), HOME: folder, TMPDIR: folder, ...env },
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    // It ends the program and all its helpers once its input closes, which also happens if the tests are killed.
    if (child.pid)
      watchdogs.push(
        spawn("sh", ["-c", `read _; kill -9 -${child.pid}`], { detached: true, stdio: ["pipe", "ignore", "ignore"] }),
      );
    let output = "";
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (chunk) => {
          output += chunk;
          const match = ready?.exec(output);
          if (match) resolve(match[1]);
        });
      }
      if (!ready) child.on("spawn", resolve);
      once(child, "exit").then(() => reject(new Error(`${program} did not start:\n${output}`)), reject);
    });
  }

  async function close() {
    for (const watchdog of watchdogs.splice(0).reverse()) {
      watchdog.stdin.end();
      await once(watchdog, "exit");
    }
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  return { folder, start, close };
}
