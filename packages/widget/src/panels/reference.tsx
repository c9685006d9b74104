/** Two things that a player may look up during a deal. */
import type { View } from "@briscola/protocol";
import { type Card, playsOf, pointsIn, pointsOf, RANKS_HIGH_TO_LOW } from "@briscola/rules";
import { auctionWords } from "@briscola/words/auction";
import { panelsWords } from "@briscola/words/panels";
import { tableWords } from "@briscola/words/table";
import type { VNode } from "preact";
import { useStyles, useWords } from "../host/context.ts";
import { takenBy } from "../table/playback/news.tsx";
import { Name } from "../table/seats/name.tsx";
import { CardPicture } from "../ui/card.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { CROWN } from "../ui/icons.ts";
import css from "./reference.css?inline";

interface ReferenceProps {
  readonly view: View;
  onClose(): void;
}

export function CardOrder({ view: { deal, rules }, onClose }: ReferenceProps): VNode {
  useStyles(css);
  const words = useWords(panelsWords);
  const { auctionIdea } = useWords(auctionWords);
  const { cardOrder, points } = useWords(tableWords);
  const ranks = RANKS_HIGH_TO_LOW.filter((rank) => rank !== "2" || rules.players !== 6);
  return (
    <Dialog title={cardOrder} onClose={onClose}>
      <p class="soft">{words.strongest}</p>
      <ol class="spread">
        {ranks
          .map((rank): Card => `${rank}${deal?.trump ?? "d"}`)
          .map((card) => (
            <li key={card}>
              <CardPicture card={card} />
              <b role="img" aria-label={points({ points: pointsOf(card) })}>
                {pointsOf(card)}
              </b>
            </li>
          ))}
      </ol>
      <p class="soft">
        {words.trickRule}{" "}
        {rules.players === 5 ? words.goalOfFive : rules.players === 3 ? words.goalOfThree : words.goal}
      </p>
      {rules.players === 5 && (
        <p class="soft">
          {auctionIdea} {words.scoring}
        </p>
      )}
    </Dialog>
  );
}

export function LastTrick({ view, onClose }: ReferenceProps): VNode | null {
  useStyles(css);
  const words = useWords(tableWords);
  const trick = view.deal?.tricks.at(-1) ?? view.last?.trick;
  if (!trick) return null;
  return (
    <Dialog title={words.lastTrick} onClose={onClose}>
      <ol class="spread last">
        {playsOf(trick).map(({ seat, card }) => (
          <li key={card} class={seat === trick.winner ? "winning" : ""}>
            <CardPicture card={card} />
            <span class="tag">
              <Name view={view} seat={seat} />
            </span>
            {seat === trick.winner && (
              <span class="crown">
                <Icon path={CROWN} />
              </span>
            )}
          </li>
        ))}
      </ol>
      <p class="verdict">{takenBy(view, trick.winner, pointsIn(trick.cards), words)}</p>
    </Dialog>
  );
}
