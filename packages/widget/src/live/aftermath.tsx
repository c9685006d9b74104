import { PlayerApi, RefusedError } from "@briscola/client";
import { keepTrying } from "@briscola/client/retry";
import type { Aftermath as Figures, View } from "@briscola/protocol";
import { peopleWords } from "@briscola/words/people";
import { tableWords } from "@briscola/words/table";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStyles, useWidget, useWords } from "../host/context.ts";
import { apiFor } from "../store/identity.ts";
import { nameOf } from "../table/seats/name-of.ts";
import { signed } from "../words/signed.ts";
import css from "./aftermath.css?inline";

/** More would push the buttons off a small phone. The player's own page has them all. */
const RECORDS_SHOWN = 2;

/** Null until it has come, and for good from a server that keeps no players. */
function useFigures(id: string): Figures | null {
  const { server } = useWidget();
  const [figures, setFigures] = useState<Figures | null>(null);
  useEffect(() => {
    const wish = new AbortController();
    const ask = () =>
      new PlayerApi(apiFor(server, id)).aftermath(id).catch((error: unknown) => {
        if (error instanceof RefusedError && error.refusal.code !== "unavailable") return null;
        throw error;
      });
    void keepTrying(ask, wish.signal).then(setFigures);
    return () => wish.abort();
  }, [server, id]);
  return figures;
}

interface AftermathProps {
  readonly view: View;
  /** There is news below it, for which the record makes way on a very low screen. */
  readonly isCrowded: boolean;
}

/** What a finished game did to the viewer's rating, and to their record against these opponents. */
export function Aftermath({ view, isCrowded }: AftermathProps): VNode {
  useStyles(css);
  const words = useWords(peopleWords);
  const { levels } = useWords(tableWords);
  const figures = useFigures(view.id);
  const { rating, unrated } = figures?.game ?? {};

  const records = (figures?.records ?? []).flatMap(({ seat, won, drawn, lost }) => {
    const level = view.seats[seat]?.bot;
    const name = level ? words.botsOfLevel({ level: levels[level] }) : `\u2068${nameOf(view, seat)}\u2069`;
    const draws = drawn > 0 ? `, ${words.drawn({ count: drawn })}` : "";
    return won + drawn + lost > 0 ? words.record({ won, lost, name }) + draws : [];
  });
  const change = rating && { rating: `${rating.after}`, change: signed(rating.after - rating.before) };
  return (
    <p
      class="aftermath"
      role="status"
      data-crowded={isCrowded || null}
      style={{ "--lines": view.rules.public ? 2 : 1 }}
    >
      {change && <b>{rating.provisional ? words.provisionalRating(change) : words.rating(change)}</b>}
      {unrated && <span class="soft">{unrated === "bots" ? words.unratedBots : words.unratedSameOpponent}</span>}
      {records.length > 0 && (
        <span class="record">
          {words.soFar({ records: [...new Set(records)].slice(0, RECORDS_SHOWN).join(" · ") })}
        </span>
      )}
    </p>
  );
}
