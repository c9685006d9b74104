/** The command runs as a bundle in dist/cli, beside dist/worker and dist/site. */
export const PACKAGE_ROOT: URL = new URL("../../", import.meta.url);
export const DIST: URL = new URL("dist/", PACKAGE_ROOT);
