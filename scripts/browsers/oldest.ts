/** The oldest browsers that the game supports, by MDN's names for them. The builds and the check follow this. */
export const OLDEST = { safari: "15.5", safari_ios: "15.5", chrome: "109", firefox: "115" } as const;

export type Browser = keyof typeof OLDEST;

const shortName = (browser: string): string => browser.replace("safari_ios", "ios");

/** For Vite's `target` and `cssTarget`. */
export const TARGET: string[] = Object.entries(OLDEST).map(([browser, version]) => shortName(browser) + version);

/**
 * An ES5 expression that is false in a browser much older than those. Safari got `inert` in 15.5, Chrome `dvh` in 108,
 * and Firefox `inert` in 112.
 */
export const IS_RECENT = '"inert"in HTMLElement.prototype&&self.CSS&&CSS.supports("top","1dvh")';
