#!/usr/bin/env node
/** The `briscola` command, from an installed package or a checkout, on any Node from 20. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stopWithNpm } from "./npm.js";
import { handOver, ROOT } from "./shell.js";
import { findNode, IS_CHECKOUT } from "./tools.js";
import { prepareWorkspace } from "./workspace.js";

stopWithNpm();
if (IS_CHECKOUT) prepareWorkspace();
const main = join(ROOT, "dist/cli/main.js");
const node = findNode();

if (node === process.execPath) await import(pathToFileURL(main).href);
// The channel closes if this process is killed outright, which tells a server to stop too.
else handOver(node, [main, ...process.argv.slice(2)], { stdio: ["inherit", "inherit", "inherit", "ipc"] });
