/**
 * npm starts a script through `sh`, and passes a signal on to that shell alone. Where it is dash, the shell dies and
 * leaves us running. So we watch for our ancestors to go.
 */
import { readFileSync } from "node:fs";

/** `npm start`, `npx briscola` and the like, unless the script puts us in the background to outlive it. */
const OUR_SCRIPT = /^['"]?(briscola|node launcher\/)[^&]*$/;

/** Where our parent is a shell on Linux, its own parent, which is npm. */
function parentOfShell() {
  try {
    return /^\d+ \(sh\) \S (\d+)/.exec(readFileSync(`/proc/${process.ppid}/stat`, "utf8"))?.[1];
  } catch {
    // There is no /proc, or no file to spare for reading it.
    return undefined;
  }
}

export function stopWithNpm() {
  if (!OUR_SCRIPT.test(process.env.npm_lifecycle_script ?? "")) return;
  const [parent, npm] = [process.ppid, parentOfShell()];
  const watch = setInterval(() => {
    // An orphan is given a new parent.
    if (process.ppid === parent && (!npm || (parentOfShell() ?? npm) === npm)) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 250).unref();
}
