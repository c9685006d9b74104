import type { Plugin } from "vite";
import { IS_RECENT } from "../../../scripts/browsers/oldest.ts";
import { withImports } from "./chunks.ts";
import { NOTICE } from "./old-browsers.ts";

/**
 * The name that `public/widget.js` imports. Copies of that loader are cached elsewhere, so this never changes. The
 * loader also runs as a classic script, which has no base for a relative import and so uses its own address.
 */
const ENTRY = "widget-entry.js";

/** Publishes the stable entry that leads from `/widget.js` to this build's hashed chunks, or to the notice. */
export function widgetEntry(source: string): Plugin {
  let chunk = "";
  return {
    name: "widget-entry",
    buildStart() {
      if (this.environment.mode === "build") chunk = this.emitFile({ type: "chunk", id: source, name: "widget" });
    },
    generateBundle(_, bundle) {
      const game = withImports(bundle, this.getFileName(chunk))
        .map((name) => `import("./${name}")`)
        .join();
      this.emitFile({ type: "asset", fileName: ENTRY, source: `if(${IS_RECENT})${game};else import("./${NOTICE}")` });
    },
    resolveId: (id) => (id === `/${ENTRY}` ? source : null),
  };
}
