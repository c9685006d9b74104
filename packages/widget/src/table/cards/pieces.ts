/** Every card in sight: where it lies, and where it comes from when it first appears. */
import type { DealView, View } from "@briscola/protocol";
import { type Card, type Seat, SUITS, suitOf, variantOf } from "@briscola/rules";
import { fanOut, isLongHand, type Place } from "../layout/geometry.ts";
import type { Layout, Station } from "../layout/layout.ts";
import type { Moment } from "../playback/beats.ts";

export interface Piece {
  /** The same for as long as it is the same card. */
  readonly key: string;
  readonly card: Card | null;
  readonly seat: Seat;
  readonly place: Place;
  readonly from?: Place;
  /** Milliseconds at the normal pace before it leaves `from`. */
  readonly delay?: number;
}

export interface Pieces {
  /** By seat. */
  readonly hands: readonly (readonly Piece[])[];
  readonly trick: readonly Piece[];
  /** The last trick, which fades away at its winner's seat. */
  readonly taken: readonly Piece[];
}

const DRAW_DELAY = 240;
const DEALING = 750;

export function piecesOf(
  { you, rules }: View,
  deal: DealView,
  moment: Moment,
  { stock, backCurl }: Layout,
  stationOf: (seat: Seat) => Station & { readonly isNear: boolean },
  ratio: number,
): Pieces {
  const { players } = rules;
  const { handSize, strengthOf, playsOf } = variantOf(rules);
  // Many cards are easier to judge by suit and strength. A few stay as they were drawn.
  const isLong = isLongHand(handSize);
  const order = (card: Card) => SUITS.indexOf(suitOf(card)) * 10 - strengthOf(card);
  const keyOf = (name: string) => `${deal.number}-${name}`;
  const last = deal.tricks.at(-1);

  const hands = deal.held.map((count, seat) => {
    const { fan, isNear } = stationOf(seat);
    const known = (seat === you && deal.hand) || deal.open?.[seat];
    const cards = isLong && known ? [...known].sort((a, b) => order(a) - order(b)) : known;
    const turn = (seat - (last?.winner ?? deal.dealer + 1) + players) % players;
    const curl = !cards ? backCurl : isNear && !isLong ? 3 : 0;
    return fanOut(fan, count, ratio, isNear ? Math.min(3, curl) : curl).map((place, index): Piece => {
      const card = cards?.[index] ?? null;
      const dealt = (DEALING * (index * players + turn)) / (count * players);
      const delay = moment === "deal" ? dealt : DRAW_DELAY + (turn * 80) / players;
      return { key: keyOf(card ?? `${seat}-${index}`), card, seat, place, from: stock, delay };
    });
  });

  const trick = deal.trick.map(({ seat, card }, index): Piece => {
    const { fan, played } = stationOf(seat);
    return {
      key: keyOf(card),
      card,
      seat,
      place: played[Math.floor(index / players)] as Place,
      from: fanOut(fan, 1, ratio, 0)[0],
      delay: moment === "deal" ? DEALING : 0,
    };
  });

  const taken = (last ? playsOf(last) : []).map(({ seat, card }): Piece => {
    const { plate } = stationOf(last?.winner ?? seat);
    const place = { x: plate.left + plate.width / 2, y: plate.top + plate.height / 2, width: 28, tilt: 0 };
    return { key: keyOf(card), card, seat, place };
  });

  return { hands, trick, taken };
}
