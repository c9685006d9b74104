/** Chiamata's auction and call, in the middle of the table. */
import type { DealView, View } from "@briscola/protocol";
import {
  type Card,
  LOWEST_BID,
  type Move,
  multiplierOf,
  RANKS_HIGH_TO_LOW,
  type Rank,
  rankOf,
  SUITS,
  type Suit,
} from "@briscola/rules";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useStyles, useWords } from "../host/context.ts";
import { focusMove } from "../table/keys.ts";
import { nameOf } from "../table/sides.ts";
import { CardPicture } from "../ui/card.tsx";
import { useCardNames } from "../words/cards.ts";
import { panelWords } from "../words/panels/index.ts";
import { tableWords } from "../words/table/index.ts";
import css from "./auction.css?inline";

interface AuctionProps {
  readonly view: View;
  readonly deal: DealView;
  readonly suggestion: Move | null | undefined;
  readonly onMove: ((move: Move) => void) | undefined;
}

type ChoiceProps = AuctionProps & { onMove(move: Move): void };

export function Auction({ onMove, ...props }: AuctionProps): VNode {
  const { view, deal } = props;
  useStyles(css);
  const panel = useRef<HTMLDivElement>(null);
  const Choice = onMove && view.legal.length > 0 && (deal.phase === "call" ? Call : Bidding);
  useEffect(() => focusMove(panel.current), [Choice, view.move]);
  return (
    <div class={Choice ? "auction paper" : "auction"} ref={panel}>
      {Choice && onMove ? <Choice key={view.move} {...props} onMove={onMove} /> : <Standing view={view} deal={deal} />}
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
    <>
      <h2>{words.auction}</h2>
      <p>{words.auctionIdea}</p>
      <p class="standing">
        {phase === "call" && leader ? words.choosing(leader) : standing}
        {phase === "auction" && turn !== null && <small>{turnOf(nameOf(view, turn))}</small>}
      </p>
    </>
  );
}

interface StepProps {
  readonly label: string;
  readonly sign: string;
  /** Undefined at the end of the range. */
  readonly go: (() => void) | undefined;
}

const Step = ({ label, sign, go }: StepProps): VNode => (
  <button type="button" class="button step" aria-label={label} disabled={!go} onClick={go}>
    {sign}
  </button>
);

function Bidding({ view, suggestion, onMove }: ChoiceProps): VNode {
  const words = useWords(panelWords);
  const names = useCardNames();
  const bids = view.legal.flatMap((move) =>
    move.type === "bid" ? [{ rank: move.rank ?? null, points: move.points ?? LOWEST_BID }] : [],
  );
  const [rung, setRung] = useState(0);
  useEffect(() => {
    if (suggestion?.type !== "bid") return;
    const { rank = null, points = LOWEST_BID } = suggestion;
    setRung(
      Math.max(
        0,
        bids.findIndex((bid) => bid.rank === rank && bid.points === points),
      ),
    );
  }, [suggestion]);

  const bid = bids[rung] ?? { rank: null, points: LOWEST_BID };
  const stepTo = (next: number) => (bids[next]?.rank === bid.rank ? () => setRung(next) : undefined);
  const times = view.rules.multipliers ? multiplierOf(bid.points) : 1;
  const byRank = bids[0]?.rank && bids[0].rank !== "2";
  const star = (type: Move["type"]) =>
    suggestion?.type === type && (
      <span role="img" aria-label={words.hint}>
        ★
      </span>
    );
  const hasPoints = !bid.rank || bid.rank === "2";

  return (
    <>
      <p>{byRank ? words.bidRank : words.bidPoints}</p>
      {byRank ? (
        <div class="ranks">
          {RANKS_HIGH_TO_LOW.map((rank) => {
            const first = bids.findIndex((open) => open.rank === rank);
            return (
              <button
                key={rank}
                type="button"
                class="button"
                aria-label={names.rank(rank)}
                aria-pressed={rank === bid.rank}
                disabled={first < 0}
                onClick={() => setRung(first)}
              >
                {names.index(rank)}
              </button>
            );
          })}
        </div>
      ) : (
        <input
          type="range"
          aria-label={words.bidPoints}
          aria-valuetext={`${bid.points}`}
          max={bids.length - 1}
          value={rung}
          onKeyDown={(event) => event.stopPropagation()}
          onInput={(event) => setRung(event.currentTarget.valueAsNumber)}
        />
      )}
      <div class="choices">
        <button type="button" class="button" data-first onClick={() => onMove({ type: "pass" })}>
          {star("pass")}
          {words.pass}
        </button>
        {hasPoints && <Step label={words.fewer} sign="−" go={stepTo(rung - 1)} />}
        <button
          type="button"
          class="button primary"
          onClick={() => onMove({ type: "bid", points: bid.points, ...(bid.rank && { rank: bid.rank }) })}
        >
          {star("bid")}
          {words.bid(names.bid(bid))}
          {times > 1 && ` ×${times}`}
        </button>
        {hasPoints && <Step label={words.more} sign="+" go={stepTo(rung + 1)} />}
      </div>
    </>
  );
}

/** The call that most players would make: the best card that they lack, in their longest suit. */
function likelyCall(hand: readonly Card[], ranks: readonly Rank[]): Card {
  const length = (suit: Suit) => hand.filter((card) => card.endsWith(suit)).length;
  const cards = SUITS.toSorted((a, b) => length(b) - length(a)).flatMap((suit) =>
    ranks.map((rank): Card => `${rank}${suit}`),
  );
  return (cards.find((card) => !hand.includes(card)) ?? cards[0]) as Card;
}

function Call({ deal, suggestion, onMove }: ChoiceProps): VNode {
  const words = useWords(panelWords);
  const names = useCardNames();
  const hand = deal.hand ?? [];
  const ranks: readonly Rank[] = deal.bid?.rank ? [deal.bid.rank] : RANKS_HIGH_TO_LOW;
  const [chosen, choose] = useState(() => likelyCall(hand, ranks));
  useEffect(() => void (suggestion?.type === "call" && choose(suggestion.card)), [suggestion]);

  function stepBy(step: number): (() => void) | undefined {
    const rank = ranks[ranks.indexOf(rankOf(chosen)) + step];
    return rank && (() => choose(`${rank}${chosen[1] as Suit}`));
  }

  return (
    <>
      <p aria-live="polite">{hand.includes(chosen) ? words.callOwn : words.callHow}</p>
      <div class="callable">
        {SUITS.map((suit): Card => `${rankOf(chosen)}${suit}`).map((card, index) => (
          <button key={SUITS[index]} type="button" aria-pressed={card === chosen} onClick={() => choose(card)}>
            <CardPicture card={card} />
            {hand.includes(card) && <span class="tag">{words.yours}</span>}
          </button>
        ))}
      </div>
      <div class="choices">
        {ranks.length > 1 && <Step label={words.stronger} sign="‹" go={stepBy(-1)} />}
        <button type="button" class="button primary" data-first onClick={() => onMove({ type: "call", card: chosen })}>
          {suggestion?.type === "call" && suggestion.card === chosen && (
            <span role="img" aria-label={words.hint}>
              ★
            </span>
          )}
          {words.call(names.card(chosen))}
        </button>
        {ranks.length > 1 && <Step label={words.weaker} sign="›" go={stepBy(1)} />}
      </div>
    </>
  );
}
