/** Builds the package: the element with everything that it needs, in chunks that load on demand. */
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  worker: { format: "es" },
  build: { lib: { entry: "src/index.ts", formats: ["es"], fileName: "index" }, reportCompressedSize: false },
});
