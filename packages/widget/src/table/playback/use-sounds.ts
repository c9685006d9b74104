import type { View } from "@briscola/protocol";
import { useEffect, useRef } from "preact/hooks";

/**
 * Before the first tap a browser refuses to play, so until then there is nothing to fetch either.
 * @optional api.Navigator.userActivation Without it, the sound is fetched and tried.
 * @optional api.UserActivation.hasBeenActive As above.
 */
function sound(tune: "card" | "turn" | "won"): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  import("./sounds.ts").then((sounds) => sounds.sound(tune)).catch(() => {});
}

/** Sounds a card, the viewer's turn and their win as each comes into sight. */
export function useSounds({ deal, legal, result, you }: View, isOn: boolean): void {
  const now = { cards: deal?.trick.length ?? 0, isTurn: legal.length > 0, hasWon: result?.winners.includes(you ?? -1) };
  const before = useRef(now);
  useEffect(() => {
    const { cards, isTurn, hasWon } = before.current;
    before.current = now;
    if (!isOn) return;
    if (now.cards > cards) sound("card");
    if (now.isTurn && !isTurn) sound("turn");
    if (now.hasWon && !hasWon) sound("won");
  });
}
