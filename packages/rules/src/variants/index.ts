import { briscola } from "./briscola.ts";
import { chiamata } from "./chiamata/chiamata.ts";
import type { Definition } from "./definition.ts";

export type VariantName = "briscola" | "chiamata";

/** Rules that name no variant get the first of these that seats their players. */
export const DEFINITIONS: Record<VariantName, Definition> = { briscola, chiamata };

export const VARIANTS = Object.keys(DEFINITIONS) as readonly VariantName[];
