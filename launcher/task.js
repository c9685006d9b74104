/** Installs and builds the checkout, then runs the rest of the command line with the workspace's tools. */
import { stopWithNpm } from "./npm.js";
import { handOver, ROOT } from "./shell.js";
import { prepareWorkspace } from "./workspace.js";

stopWithNpm();
const env = prepareWorkspace();
const [command, ...args] = process.argv.slice(2);
if (command) handOver(command, args, { cwd: ROOT, env });
