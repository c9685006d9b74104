/** Which of the oldest browsers lack a feature, by MDN's data. A feature is a path in it, such as `css.selectors.has`. */
import data, { type Identifier, type SimpleSupportStatement } from "@mdn/browser-compat-data/forLegacyNode";
import { type Browser, OLDEST } from "./oldest.ts";

export interface Use {
  readonly feature: string;
  /** A line's number, or a rule's selector. */
  readonly place: string;
  /** The vendors' prefixes with which it is written as well. */
  readonly prefixes?: readonly string[];
}

const entryOf = (feature: string): Identifier | undefined =>
  feature
    .split(".")
    .reduce<Identifier | undefined>(
      (parent, name) => (parent && Object.hasOwn(parent, name) ? parent[name] : undefined),
      data as unknown as Identifier,
    );

export const isKnown = (feature: string): boolean => entryOf(feature)?.__compat !== undefined;

export const descriptionOf = (feature: string): string => entryOf(feature)?.__compat?.description ?? "";

export const featuresUnder = (feature: string): string[] =>
  Object.keys(entryOf(feature) ?? {})
    .filter((name) => name !== "__compat")
    .map((name) => `${feature}.${name}`);

/** Versions such as "15.4" and "≤18". "preview" is later than any. */
const isReached = (version: string | false | undefined, browser: Browser): boolean =>
  !!version && version.replace("≤", "").localeCompare(OLDEST[browser], "en", { numeric: true }) <= 0;

export function browsersWithout(feature: string, prefixes: readonly string[] = []): Browser[] {
  const support = entryOf(feature)?.__compat?.support;
  if (!support) return [];
  const holds = (claim: SimpleSupportStatement, browser: Browser): boolean =>
    !claim.flags &&
    !claim.alternative_name &&
    (!claim.prefix || prefixes.includes(claim.prefix)) &&
    isReached(claim.version_added, browser) &&
    !isReached(claim.version_removed, browser);
  const browsers = Object.keys(OLDEST) as Browser[];
  return browsers.filter((browser) => ![support[browser] ?? []].flat().some((claim) => holds(claim, browser)));
}

export const isMissing = ({ feature, prefixes }: Use): boolean => browsersWithout(feature, prefixes).length > 0;
