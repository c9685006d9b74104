/** Why a file is not a game, with cards and players named as at the table. */
import { LIMITS, type Refusal } from "@briscola/protocol/terms";
import type { Card, Rank, Seat } from "@briscola/rules";
import { listOf } from "@briscola/words";
import { causesWords } from "@briscola/words/causes";
import { replayWords } from "@briscola/words/replay";
import type { Preferences } from "../store/preferences.ts";
import { cardNames } from "./cards.ts";

type Cause = NonNullable<Refusal["detail"]>;
type Reader = Pick<Preferences, "lang" | "deck">;

/** A cause's values as a message gets them. Only counts stay numbers. */
type Spoken<C> = {
  [K in keyof C]: K extends "seat" | "turn" | "holder" ? string : C[K] extends number ? number : string;
};

/** Holds the catalog to the protocol: a message for every cause, with no parameter that the cause lacks. */
type Wordings = { readonly [C in Cause as C["reason"]]: string | ((params: Spoken<C>) => string) };

/** Any more missing cards than this are only counted. */
const LISTED = 4;

function phraseOf(cause: Cause, reader: Reader): string {
  const { lang } = reader;
  const words = causesWords.in(lang);
  const cards = cardNames(reader);
  const names = "names" in cause ? cause.names : [];
  // The code is what to look for in the file.
  const card = (code: Card): string => words.card({ name: cards.card(code), code });
  // By order, since a seat's number is one less in a file than at the table.
  function player(seat: Seat): string {
    const name = names[seat];
    return name && names.indexOf(name) === names.lastIndexOf(name) ? name : words.player({ place: seat + 1 });
  }
  const speakers: Record<string, (value: never) => string> = {
    seat: player,
    turn: player,
    holder: player,
    card,
    cards: (all: Card[]) => (all.length > LISTED ? words.cards({ count: all.length }) : listOf(all.map(card), lang)),
    rank: (rank: Rank | null) => (rank ? cards.rank(rank) : "none"),
    field: (field: string) => (field ? words.field({ field }) : words.whole),
    values: (values: string[]) => new Intl.ListFormat(lang, { type: "disjunction" }).format(values),
  };
  const spoken = Object.entries(cause).map(([key, value]) => [key, speakers[key]?.(value as never) ?? value]);
  const wordings: Wordings = words.reasons;
  const wording = wordings[cause.reason];
  return typeof wording === "string" ? wording : wording(Object.fromEntries(spoken) as never);
}

/** @example faultOfFile(readRecord("").error, settings) // "It isn’t a saved game, or its text is damaged: it is empty." */
export function faultOfFile({ reason, params, message, detail }: Refusal, reader: Reader): string {
  const { trouble } = replayWords.in(reader.lang);
  const words = causesWords.in(reader.lang);
  if (reason === "too-large") return trouble.tooLarge({ megabytes: LIMITS.recordBytes / 2 ** 20 });
  if (reason === "too-deep") return trouble.notRecord({ cause: words.tooDeep(params) });
  const cause = detail ? phraseOf(detail, reader) : message;
  return reason === "bad-event" ? words.inEvent({ event: params.event, cause }) : trouble.notRecord({ cause });
}
