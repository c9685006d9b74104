import type { Rolldown } from "vite";

/** A chunk and all that it imports. Naming them at once saves the browser a round trip for each level. */
export function withImports(bundle: Rolldown.OutputBundle, fileName: string): string[] {
  const files = new Set([fileName]);
  for (const file of files) {
    const built = bundle[file];
    for (const imported of built?.type === "chunk" ? built.imports : []) files.add(imported);
  }
  return [...files];
}
