/** Compiles locales/ into packages/words/dist. The rest of the build, and every check, imports that. */
import { CatalogError, readCatalogs } from "./words/catalogs.ts";
import { writeModules } from "./words/modules.ts";

try {
  const catalogs = readCatalogs("locales");
  writeModules(catalogs, "packages/words/dist");
  const { length } = catalogs.gaps;
  if (length > 0) console.error(`The translations have gaps (${length}). \`npm test -- catalogs\` lists them.`);
} catch (error) {
  if (!(error instanceof CatalogError)) throw error;
  console.error(error.message);
  process.exit(1);
}
