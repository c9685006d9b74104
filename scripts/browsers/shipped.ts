/** What a browser is sent, as the bundler sees it. */
import { build, type Plugin } from "vite";

export interface Shipped {
  /** The paths of our own scripts. */
  readonly sources: string[];
  /** For each library, as much of its code as is used. */
  readonly libraries: Map<string, string>;
}

export async function shippedFrom(root: string, input: string[]): Promise<Shipped> {
  const modules = new Map<string, string>();
  const collect = (): Plugin => ({
    name: "collect",
    renderChunk(_, chunk) {
      for (const [id, { code }] of Object.entries(chunk.modules)) modules.set(id, code ?? "");
    },
  });
  await build({
    root,
    configFile: false,
    logLevel: "error",
    plugins: [collect()],
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    worker: { format: "es", plugins: () => [collect()] },
    build: { write: false, minify: false, rolldownOptions: { input } },
  });

  const shipped: Shipped = { sources: [], libraries: new Map() };
  for (const [id, code] of modules) {
    if (!/^[^\0?]+\.[cm]?[jt]sx?$/.test(id)) continue;
    const [, library] = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id) ?? [];
    if (library) shipped.libraries.set(library, `${shipped.libraries.get(library) ?? "export {};"}\n${code}`);
    else shipped.sources.push(id);
  }
  return shipped;
}
