/** `briscola serve`: the bundle that would be deployed, on this machine. */
import { mkdirSync, realpathSync } from "node:fs";
import { parseArgs } from "node:util";
import { DIST } from "../paths.ts";
import { Failure, UsageError } from "../usage.ts";
import { announce } from "./announce.ts";
import { lockFolder } from "./lock.ts";
import { startProxy } from "./proxy.ts";
import { dieTogether, startRuntime } from "./runtime.ts";

const OPTIONS = {
  port: { type: "string", default: "8787" },
  host: { type: "string", default: "127.0.0.1" },
  data: { type: "string", default: "briscola-data" },
  "no-rate-limit": { type: "boolean", default: false },
  "trust-proxy": { type: "boolean", default: false },
  "delete-idle-days": { type: "string" },
} as const;

function dataFolder(path: string): string {
  try {
    // The folder holds the hands of running games.
    mkdirSync(path, { recursive: true, mode: 0o700 });
    // Only the native form gives one spelling on a disk that ignores case, as a Mac's does. The lock depends on it.
    return realpathSync.native(path);
  } catch (error) {
    throw new Failure(`can't use ${path} for the data: ${(error as Error).message}`);
  }
}

function untilStopped(): Promise<unknown> {
  return new Promise((stop) => {
    for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"]) process.on(event, stop);
  });
}

export async function serveCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const idleDays = values["delete-idle-days"];
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) throw new UsageError("--port takes 0 to 65535");
  if (idleDays !== undefined && !(Number(idleDays) > 0))
    throw new UsageError("--delete-idle-days takes a number above 0");
  if (!values.host) throw new UsageError("--host takes an address");

  const stopped = untilStopped();
  const proxy = await startProxy({ host: values.host, port: Number(values.port), trustProxy: values["trust-proxy"] });
  const data = dataFolder(values.data);
  await lockFolder(data);
  dieTogether();
  const runtime = startRuntime({
    dist: DIST,
    data,
    isRateLimited: !values["no-rate-limit"],
    settings: { ADMIN_SECRET: process.env.BRISCOLA_ADMIN_SECRET, DELETE_IDLE_DAYS: idleDays },
  });
  proxy.forwardTo(Number((await runtime.ready).port));
  announce(proxy.address, data);

  await stopped;
  await runtime.dispose();
  process.exit(0);
}
