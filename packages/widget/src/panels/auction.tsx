/** Chiamata's auction and call, in the middle of the table. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useStyles, useWords } from "../host/context.ts";
import { focusMove } from "../table/keys.ts";
import { nameOf } from "../table/sides.ts";
import { useCardNames } from "../words/cards.ts";
import { panelWords } from "../words/panels/index.ts";
import { tableWords } from "../words/table/index.ts";
import css from "./auction.css?inline";
import { Bidding } from "./bidding.tsx";
import { Call } from "./call.tsx";
import type { ChoiceProps } from "./choice.tsx";

type AuctionProps = Omit<ChoiceProps, "onMove"> & Partial<Pick<ChoiceProps, "onMove">>;

export function Auction({ onMove, ...props }: AuctionProps): VNode {
  const { view, deal } = props;
  useStyles(css);
  const panel = useRef<HTMLDivElement>(null);
  const Choice = onMove && view.legal.length > 0 && (deal.phase === "call" ? Call : Bidding);
  useEffect(() => focusMove(panel.current), [Choice, view.move]);
  return (
    <div class={Choice ? "auction paper" : "auction"} ref={panel}>
      {!(Choice && deal.phase === "call") && <Standing view={view} deal={deal} />}
      {Choice && onMove && <Choice key={view.move} {...props} onMove={onMove} />}
    </div>
  );
}

function Standing({ view, deal: { bid, phase, turn } }: Pick<AuctionProps, "view" | "deal">): VNode {
  const words = useWords(panelWords);
  const { turnOf } = useWords(tableWords);
  const names = useCardNames();
  const leader = bid && nameOf(view, bid.seat);
  const standing = bid && leader ? words.leads(leader, names.bid(bid)) : words.noBid;
  return (
    <div class="situation">
      <h2>{words.auction}</h2>
      <p>{words.auctionIdea}</p>
      <p class="standing">
        {phase === "call" && leader ? words.choosing(leader) : standing}
        {phase === "auction" && turn !== null && turn !== view.you && <small>{turnOf(nameOf(view, turn))}</small>}
      </p>
    </div>
  );
}
