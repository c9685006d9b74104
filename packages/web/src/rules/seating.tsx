import { type Players, seatsOf, variantOf } from "@briscola/rules";
import type { VNode } from "preact";

/** A table seen from above, with your own side filled in. */
export const Seating = ({ players }: { readonly players: Players }): VNode => (
  <svg class="seating" viewBox="-32 -32 64 64" role="img" aria-label={`${players}`}>
    <circle r="19" />
    <text y="7">{players}</text>
    {seatsOf(players).map((seat) => (
      <circle
        key={seat}
        class={variantOf({ players }).sideOf(0).includes(seat) ? "seat ours" : "seat"}
        r="5.5"
        cy="25"
        transform={`rotate(${(360 / players) * seat})`}
      />
    ))}
  </svg>
);
