/** A browser that is too old for the game is told so, and runs none of it. */
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import type { Plugin } from "vite";
import { IS_RECENT, OLDEST } from "../../../scripts/browsers/oldest.ts";

/** Other people's pages name this file, so it never changes. */
export const NOTICE = "too-old.js";
const CHECK = "check-browser.js";

async function notice(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("../src/too-old/notice.ts", import.meta.url))],
    define: { OLDEST: JSON.stringify(OLDEST) },
    bundle: true,
    write: false,
  });
  return (await transform(outputFiles[0]?.text ?? "", { target: "es5", minify: true })).code;
}

/** The check is a file of its own, since such a browser may not parse the game's, and no page allows inline script. */
export function oldBrowserNotice(): Plugin {
  return {
    name: "old-browser-notice",
    apply: "build",
    transformIndexHtml: () => [
      { tag: "script", attrs: { async: true, src: `/${CHECK}`, "data-briscola-page": true }, injectTo: "head" },
    ],
    // A page's own script must not draw over the notice.
    intro: ({ facadeModuleId }) =>
      facadeModuleId?.endsWith(".html") ? `if(!(${IS_RECENT}))throw Error("too old");` : "",
    async generateBundle() {
      const load = `document.head.appendChild(document.createElement("script")).src="/${NOTICE}"`;
      this.emitFile({ type: "asset", fileName: CHECK, source: `if(!(${IS_RECENT}))${load}` });
      this.emitFile({ type: "asset", fileName: NOTICE, source: await notice() });
    },
  };
}
