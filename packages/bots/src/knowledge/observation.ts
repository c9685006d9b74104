/** What one seat knows of a deal. */
import type { View } from "@briscola/protocol";
import {
  type Card,
  type DealRules,
  type Play,
  packFor,
  playsOf,
  type Seat,
  type Sight,
  seatAfter,
  seatsOf,
} from "@briscola/rules";

/** The part of a view that a bot reasons from. */
export interface Observation {
  readonly rules: DealRules;
  readonly seat: Seat;
  readonly sight: Sight;
  readonly signals?: View["signals"];
}

/** Every card played so far, in order. */
export const playsIn = ({ tricks, trick }: Sight): Play[] => [...tricks.flatMap(playsOf), ...trick];

/** The seat that drew the face-up card, once the stock is gone. */
function faceUpHolder({ rules: { players }, sight }: Observation): Seat | null {
  const lastDraw = sight.tricks[packFor(players).length / players - 4];
  return sight.faceUp && lastDraw ? seatAfter(lastDraw.winner, players, players - 1) : null;
}

/** Where the unplayed cards are, as far as the seat can be sure. */
export interface Whereabouts {
  /** By seat, the cards that it is known to hold. */
  readonly hands: readonly (readonly Card[])[];
  /** The known ends of the stock: with open hands its top, and the face-up card. */
  readonly top: readonly Card[];
  readonly bottom: readonly Card[];
  readonly unseen: readonly Card[];
}

export function whereabouts(observation: Observation): Whereabouts {
  const { rules, seat, sight } = observation;
  const played = playsIn(sight).map((play) => play.card);
  const holder = faceUpHolder(observation);
  const faceUp = sight.faceUp && !played.includes(sight.faceUp) ? [sight.faceUp] : [];
  const hands = seatsOf(rules.players).map(
    (other) => (other === seat ? sight.hand : sight.open?.[other]) ?? (other === holder ? faceUp : []),
  );
  const top = sight.top ? [sight.top] : [];
  const bottom = sight.stock > 0 ? faceUp : [];
  const seen = new Set([...played, ...hands.flat(), ...top, ...bottom]);
  return { hands, top, bottom, unseen: packFor(rules.players).filter((card) => !seen.has(card)) };
}
