import { createHash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Failure } from "../usage.ts";

/** A socket's path holds 103 bytes on macOS, whose temporary folder takes half of that, and 107 on Linux. */
function socketPath(name: string): string {
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  const path = join(tmpdir(), name);
  return Buffer.byteLength(path) <= 103 ? path : join("/tmp", name);
}

/**
 * Two servers on one folder would each believe that they own every game. The lock is a listening socket, because
 * unlike a file it can't outlive a crash or end up in a backup.
 */
export async function lockFolder(folder: string): Promise<void> {
  const path = socketPath(`briscola-${createHash("sha256").update(folder).digest("hex").slice(0, 16)}`);
  const probe = connect(path);
  const isHeld = await once(probe, "connect").then(
    () => true,
    () => false,
  );
  probe.destroy();
  if (isHeld) throw new Failure(`another server is using ${folder}. Stop it, or choose another folder with --data.`);

  const clear = (): void => (process.platform === "win32" ? undefined : rmSync(path, { force: true }));
  clear();
  await once(createServer((visitor) => visitor.destroy()).listen(path), "listening");
  process.on("exit", clear);
}
