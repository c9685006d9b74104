/** A browser that is too old for the game is told so, and runs none of it. */
import type { Plugin } from "vite";
import { IS_RECENT, OLDEST } from "../../../scripts/browsers/oldest.ts";
import { earlyScript, headStart } from "./early.ts";

/** Other people's pages name this file, so it never changes. */
export const NOTICE = "too-old.js";
const CHECK = "check-browser.js";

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
    async generateBundle(_, bundle) {
      const load = `document.head.appendChild(document.createElement("script")).src="/${NOTICE}"`;
      // Being small, the check is the first to arrive, so it also gives the site a head start. An embed is no site.
      const start = `if(!/^.embed/.test(location.pathname)){${await headStart(bundle)}}`;
      this.emitFile({ type: "asset", fileName: CHECK, source: `if(!(${IS_RECENT}))${load};else ${start}` });
      this.emitFile({ type: "asset", fileName: NOTICE, source: await earlyScript("too-old", { OLDEST }) });
    },
  };
}
