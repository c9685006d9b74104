/** The runtime of `briscola serve`, without its proxy, so that no shared cost flatters a ratio. */
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { startRuntime } from "../../packages/cli/src/serve/runtime.ts";
import { scratchFolder } from "../support/server.ts";

function workerdProcesses() {
  const rows = execFileSync("ps", ["-A", "-o", "ppid=,pid=,rss=,comm="], { encoding: "utf8" }).split("\n");
  const ours = rows.map((row) => row.trim().split(/\s+/)).filter(([parent]) => parent === `${process.pid}`);
  return new Map(ours.filter(([, , , name]) => name.endsWith("workerd")).map(([, pid, rss]) => [pid, rss / 1024]));
}

/** Runs the product, or another Worker with the same bindings, for the length of one piece of work. */
export async function withHost(script, work) {
  const [data, others] = [scratchFolder(), workerdProcesses()];
  const dist = new URL("../../dist/", import.meta.url);
  const miniflare = startRuntime({ dist, script, data, isRateLimited: false, settings: {} });
  try {
    const url = (await miniflare.ready).origin;
    const pid = [...workerdProcesses().keys()].find((pid) => !others.has(pid));
    const evict = (name) => miniflare.unsafeEvictDurableObject("briscola", "Game", { name });
    return await work({ url, evict, megabytes: () => workerdProcesses().get(pid) });
  } finally {
    await miniflare.dispose();
    rmSync(data, { recursive: true });
  }
}
