/** The Worker on Miniflare, which listens on loopback alone, behind the proxy. */
import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";

export interface RuntimeOptions {
  readonly dist: URL;
  /** Another Worker to run under the same bindings, for the benchmark's comparison. */
  readonly script?: URL;
  readonly data: string;
  readonly isRateLimited: boolean;
  readonly settings: Record<string, string | undefined>;
}

/** If this process is killed outright, workerd would live on, still writing to the games. A tiny shell sees to it. */
export function dieTogether(): void {
  if (process.platform === "win32") return;
  subscribe("child_process", (message) => {
    const { process: child } = message as { process: ChildProcess };
    child.once("spawn", () => {
      if (!child.spawnfile.endsWith("workerd")) return;
      const watchdog = spawn("sh", ["-c", `read _; kill -9 ${child.pid}`], { stdio: ["pipe", "ignore", "ignore"] });
      watchdog.on("error", () => {});
      child.once("exit", () => watchdog.kill());
    });
  });
}

export function startRuntime(options: RuntimeOptions): Miniflare {
  const { dist, script = new URL("worker/index.js", dist) } = options;
  const worker = JSON.parse(readFileSync(new URL("worker/options.json", dist), "utf8"));
  const settings = Object.entries(options.settings).filter(([, value]) => value);
  // The last run's counts mean nothing under this run's pseudonyms, and version 1.0 kept them by address.
  rmSync(join(options.data, "ratelimit"), { recursive: true, force: true });
  return new Miniflare({
    ...convertV4MiniflareOptions({
      ...worker,
      // The name is part of the path under which the games are stored, so it must never change.
      name: "briscola",
      rootPath: fileURLToPath(dist),
      modulesRoot: fileURLToPath(new URL(".", script)),
      modules: [{ type: "ESModule", path: fileURLToPath(script) }],
      bindings: { ...worker.bindings, ...Object.fromEntries(settings) },
      ratelimits: options.isRateLimited ? worker.ratelimits : {},
    }),
    host: "127.0.0.1",
    port: 0,
    resourcePersistencePath: options.data,
    // Left on, these would fetch from Cloudflare and offer the Worker to other programs on this machine.
    cf: false,
    enableDevRegistry: false,
    logRequests: false,
  });
}
