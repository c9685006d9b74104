import { preferences } from "../store/preferences.ts";
import type { Language } from "../words/language.ts";

const GUEST: Record<Language, string> = { en: "Guest", it: "Ospite", nl: "Gast" };

/** For someone who has given no name. The number tells two of them apart. */
export const guestName = (): string => `${GUEST[preferences().lang]} ${10 + Math.floor(Math.random() * 90)}`;
