import { LOWEST_BID, multiplierOf, variantOf } from "@briscola/rules";
import { auctionWords } from "@briscola/words/auction";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../host/context.ts";
import { useCardNames } from "../words/cards.ts";
import { type ChoiceProps, Star, StepButton } from "./choice.tsx";

/** A bid from the ladder of those that are left, or a pass. */
export function Bidding({ view, suggestion, onMove }: ChoiceProps): VNode {
  const words = useWords(auctionWords);
  const names = useCardNames();
  const bids = view.legal.flatMap((move) =>
    move.type === "bid" ? [{ rank: move.rank ?? null, points: move.points ?? LOWEST_BID }] : [],
  );
  const [rung, setRung] = useState(0);
  const suggested = view.legal.findIndex(
    (move) =>
      move.type === "bid" &&
      suggestion?.type === "bid" &&
      (move.rank ?? null) === (suggestion.rank ?? null) &&
      (move.points ?? LOWEST_BID) === (suggestion.points ?? LOWEST_BID),
  );
  useEffect(() => void (suggested >= 0 && setRung(suggested)), [suggestion]);

  const bid = bids[rung] ?? { rank: null, points: LOWEST_BID };
  const stepTo = (next: number) => bids[next] && (() => setRung(next));
  const times = view.rules.multipliers ? multiplierOf(bid.points) : 1;
  const byRank = bids[0]?.rank && bids[0].rank !== "2";
  const hasPoints = !bid.rank || bid.rank === "2";
  const { ranks, pack, pointsIn } = variantOf(view.rules);
  const howMany = (bid.rank ? words.bidTwo : words.bidPoints)({ total: pointsIn(pack) });

  return (
    <>
      <p>{byRank ? words.bidRank({ points: LOWEST_BID }) : howMany}</p>
      {byRank ? (
        <div class="ranks">
          {ranks.map((rank) => {
            const first = bids.findIndex((open) => open.rank === rank);
            return (
              <button
                key={rank}
                type="button"
                class="button"
                aria-label={`${names.index(rank)}, ${names.rank(rank)}`}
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
          aria-label={howMany}
          aria-valuetext={`${bid.points}`}
          max={bids.length - 1}
          value={rung}
          onKeyDown={(event) => event.stopPropagation()}
          onInput={(event) => setRung(event.currentTarget.valueAsNumber)}
        />
      )}
      <div class="choices" data-by-rank={!hasPoints || null}>
        <button type="button" class="button" data-first onClick={() => onMove({ type: "pass" })}>
          {suggestion?.type === "pass" && <Star />}
          {words.pass}
        </button>
        <StepButton
          label={!byRank || bid.points > LOWEST_BID ? words.fewer : words.stronger}
          sign="−"
          go={stepTo(rung - 1)}
        />
        <button
          type="button"
          class="button primary"
          onClick={() => onMove({ type: "bid", points: bid.points, ...(bid.rank && { rank: bid.rank }) })}
        >
          {rung === suggested && <Star />}
          {words.bid({ bid: bid.rank === "2" ? `${names.rank("2")}, ${bid.points}` : names.bid(bid) })}
          {times > 1 && ` ×${times}`}
        </button>
        <StepButton label={hasPoints ? words.more : words.weaker} sign="+" go={stepTo(rung + 1)} />
      </div>
    </>
  );
}
