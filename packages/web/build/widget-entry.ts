import type { Plugin } from "vite";
import { IS_RECENT } from "../../../scripts/browsers/oldest.ts";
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
      // Naming all that the chunk imports saves the browser a round trip for each level.
      const files = new Set([this.getFileName(chunk)]);
      for (const file of files) {
        const built = bundle[file];
        for (const imported of built?.type === "chunk" ? built.imports : []) files.add(imported);
      }
      const game = [...files].map((name) => `import("./${name}")`).join();
      this.emitFile({ type: "asset", fileName: ENTRY, source: `if(${IS_RECENT})${game};else import("./${NOTICE}")` });
    },
    resolveId: (id) => (id === `/${ENTRY}` ? source : null),
  };
}
