import { type Dictionary, dictionary } from "../dictionary.ts";
import { type AuctionWords, en } from "./en.ts";

/** For Chiamata's auction and call. */
export const auctionWords: Dictionary<AuctionWords> = dictionary(en, {
  it: async () => (await import("./it.ts")).it,
  nl: async () => (await import("./nl.ts")).nl,
});
