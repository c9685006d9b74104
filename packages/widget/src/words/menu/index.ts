import { type Dictionary, dictionary } from "../dictionary.ts";
import { en, type MenuWords } from "./en.ts";

/** The dialogs of a live table: the menu, its settings, and what there is to say. */
export const menuWords: Dictionary<MenuWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
