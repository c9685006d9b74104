import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { embedRoute, sitePictures, widgetEntry } from "./build/plugins.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const WIDGET = here("../widget/src/index.ts");
const GAME_SERVER = "http://127.0.0.1:8787";

/** What every table needs, with all that it imports. One file compresses better, and comes sooner, than many. */
const TABLE =
  /client.src.connection|widget.src.(element|table.(table|use-playback)|words.explain|store.(games|identity))\.ts/;

export default defineConfig({
  plugins: [sitePictures(), embedRoute(), widgetEntry(WIDGET)],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // The widget runs on other origins, where a path from the root would point at the host's site.
  experimental: { renderBuiltUrl: (_, { hostType }) => ({ relative: hostType === "js" }) },
  worker: { format: "es" },
  build: {
    outDir: here("../../dist/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Only our own pages preload: the widget adds nothing to its host's <head>.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, deps, { hostType }) => (hostType === "html" ? deps : []),
    },
    rolldownOptions: {
      input: { site: here("index.html"), embed: here("embed.html") },
      output: { codeSplitting: { groups: [{ name: "table", test: TABLE }] } },
    },
  },
  server: {
    proxy: { "/api": { target: GAME_SERVER, ws: true }, "/oembed": GAME_SERVER },
  },
});
