import { type Bid, type Card, LOWEST_BID, type Rank, rankOf, type Suit, suitOf } from "@briscola/rules";
import { tableWords } from "@briscola/words/table";
import { useWidget } from "../host/context.ts";
import type { Preferences } from "../store/preferences.ts";

/** What cards are called, which depends on the deck as well as the language. */
export interface CardNames {
  suit(suit: Suit): string;
  rank(rank: Rank): string;
  /** The sign in a card's corner. */
  index(rank: Rank): string;
  card(card: Card): string;
  bid(bid: Pick<Bid, "rank" | "points">): string;
}

const isCourt = (rank: Rank): rank is "J" | "Q" | "K" => "JQK".includes(rank);

/** @example cardNames({ lang: "it", deck: "italian" }).card("Qb") // "Cavallo di bastoni" */
export function cardNames({ lang, deck }: Pick<Preferences, "lang" | "deck">): CardNames {
  const words = tableWords.in(lang);
  const names: CardNames = {
    suit: (suit) => words[deck].suits[suit],
    rank: (rank) => (isCourt(rank) ? words[deck].courts[rank] : words.pips[rank]),
    index: (rank) => (deck === "italian" && isCourt(rank) ? words.indices[rank] : rank),
    card: (card) => words.card({ rank: names.rank(rankOf(card)), suit: names.suit(suitOf(card)) }),
    bid: ({ rank, points }) => (rank ? names.rank(rank) + (points > LOWEST_BID ? `, ${points}` : "") : `${points}`),
  };
  return names;
}

export const useCardNames = (): CardNames => cardNames(useWidget().settings);
