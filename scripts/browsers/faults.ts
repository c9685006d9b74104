import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { HARMLESS, IN_LIBRARIES } from "./allowed.ts";
import { OLDEST } from "./oldest.ts";
import { usesOfScripts } from "./scripts.ts";
import type { Shipped } from "./shipped.ts";
import { usesOfStyles } from "./styles.ts";
import { browsersWithout, isMissing, type Use } from "./support.ts";

/** Allowing a feature allows its parts. */
const covers = (allowed: string, feature: string): boolean => `${feature}.`.startsWith(`${allowed}.`);

function faultsOf(name: string, uses: readonly Use[], allowed: readonly string[]): string[] {
  const isAllowed = ({ feature }: Use): boolean => [...HARMLESS, ...allowed].some((each) => covers(each, feature));
  const faults = uses.filter((use) => isMissing(use) && !isAllowed(use));
  const isPart = ({ feature }: Use): boolean => faults.some((whole) => feature.startsWith(`${whole.feature}.`));
  const lines = faults
    .filter((use) => !isPart(use))
    .map(({ feature, place, prefixes }) => {
      const browsers = browsersWithout(feature, prefixes).map((browser) => `${browser} ${OLDEST[browser]}`);
      return `${name}:${place}  ${feature} is not in ${browsers.join(", ")}`;
    });
  return [...new Set(lines)];
}

function faultsOfFile(path: string, uses: readonly Use[]): string[] {
  const allowed = [...readFileSync(path, "utf8").matchAll(/@optional ([\w.-]*\w):? +\w/g)];
  return faultsOf(
    relative("", path),
    uses,
    allowed.map(([, feature = ""]) => feature),
  );
}

/** One line for each use of a feature that one of the oldest browsers lacks, unless it is allowed. */
export function findFaults({ sources, libraries }: Shipped, stylesheets: readonly string[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), "briscola-libraries-"));
  const pathOf = (library: string): string => join(folder, `${library.replace("/", "+")}.js`);
  try {
    for (const [library, code] of libraries) writeFileSync(pathOf(library), code);
    const uses = usesOfScripts([...sources, ...[...libraries.keys()].map(pathOf)]);
    return [
      ...stylesheets.flatMap((path) => faultsOfFile(path, usesOfStyles(readFileSync(path, "utf8"), path))),
      ...sources.flatMap((path) => faultsOfFile(path, uses.get(path) ?? [])),
      ...[...libraries.keys()].flatMap((name) =>
        faultsOf(name, uses.get(pathOf(name)) ?? [], IN_LIBRARIES[name] ?? []),
      ),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
