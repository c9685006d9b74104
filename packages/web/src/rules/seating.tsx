import { hasTeams, type Players, seatsOf } from "@briscola/rules";
import type { VNode } from "preact";

/** A table seen from above, with your own side filled in. */
export const Seating = ({ players }: { readonly players: Players }): VNode => (
  <svg class="seating" viewBox="-32 -32 64 64" role="img" aria-label={`${players}`}>
    <circle r="19" />
    <text y="7">{players}</text>
    {seatsOf(players).map((seat) => (
      <circle
        key={seat}
        class={seat === 0 || (hasTeams(players) && seat % 2 === 0) ? "seat ours" : "seat"}
        r="5.5"
        cy="25"
        transform={`rotate(${(360 / players) * seat})`}
      />
    ))}
  </svg>
);
