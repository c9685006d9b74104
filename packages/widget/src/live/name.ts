import { rememberedName } from "../store/identity.ts";
import { preferences } from "../store/preferences.ts";
import type { Language } from "../words/language.ts";

const GUEST: Record<Language, string> = { en: "Guest", it: "Ospite", nl: "Gast" };

/** For a seat that is taken without asking. */
export const nameToSitWith = (): string => rememberedName() ?? GUEST[preferences().lang];
