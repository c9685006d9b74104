import { type Dictionary, dictionary } from "../dictionary.ts";
import { en, type RoomWords } from "./en.ts";

/** The waiting room and the invitation. */
export const roomWords: Dictionary<RoomWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
