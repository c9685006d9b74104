/** The scripts of `src/early`, which run beside a page's own and so can't count on it. */
import { fileURLToPath } from "node:url";
import { siteIn } from "@briscola/words/all/site";
import { build, transform } from "esbuild";
import type { Rolldown } from "vite";
import { withImports } from "./chunks.ts";

/** One script that any browser can parse, with `constants` in place of the names that it declares. */
export async function earlyScript(name: string, constants: Record<string, unknown>): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../src/early/${name}.ts`, import.meta.url))],
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    bundle: true,
    write: false,
  });
  return (await transform(outputFiles[0]?.text ?? "", { target: "es5", minify: true })).code;
}

const HOME_WORDS = /\/en\/(site|table|variants)\.js$/;

/** What the home page fetches once the site's script has come: its own code, and its words. */
function homeFiles(bundle: Rolldown.OutputBundle): string[] {
  const code = Object.values(bundle).flatMap((file) =>
    file.type === "chunk" && file.facadeModuleId?.endsWith("/home/home.tsx") ? withImports(bundle, file.fileName) : [],
  );
  const words = Object.keys(bundle).filter((file) => HOME_WORDS.test(file));
  return [...code, ...words.map((file) => file.replace("/en/", "/*/"))].map((file) => `/${file}`);
}

export function headStart(bundle: Rolldown.OutputBundle): Promise<string> {
  const words = Object.entries(siteIn).map(([lang, { unreachable, reload }]) => [lang, { unreachable, reload }]);
  return earlyScript("head-start", { HOME_FILES: homeFiles(bundle), WORDS: Object.fromEntries(words) });
}
