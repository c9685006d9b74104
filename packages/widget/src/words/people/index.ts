import { type Dictionary, dictionary } from "../dictionary.ts";
import { en, type PeopleWords } from "./en.ts";

/** About who is at the table and who has gone: lost seats, absent players and the rematch. */
export const peopleWords: Dictionary<PeopleWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
