import { replayOf } from "@briscola/game";
import type { GameRecord, View } from "@briscola/protocol";
import { hasTeams, pointsOfSide, seatsOf, sideOf } from "@briscola/rules";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStyles, useWidget, useWords } from "../host/context.ts";
import { apiFor } from "../store/identity.ts";
import { nameOf, signed } from "../table/sides.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useCardNames } from "../words/cards.ts";
import { explain } from "../words/explain.ts";
import { panelWords } from "../words/panels/index.ts";
import css from "./score-sheet.css?inline";

type Scored = NonNullable<View["last"]>;

/** A view knows only the last deal, so the others are read from the record. */
const scoredDealsOf = (record: GameRecord): Scored[] =>
  [...new Set(replayOf(record).map(({ state }) => state.last))].filter((last): last is Scored => Boolean(last?.trick));

/** Every deal so far: in Chiamata what each seat scored, and otherwise each side's points. */
export function ScoreSheet({ view, onClose }: { readonly view: View; onClose(): void }): VNode {
  useStyles(css);
  const { server, settings } = useWidget();
  const words = useWords(panelWords);
  const names = useCardNames();
  const [deals, setDeals] = useState<Scored[] | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    apiFor(server, view.id)
      .record(view.id)
      .then(
        (record) => setDeals(scoredDealsOf(record)),
        async (error) => setProblem(await explain(error, settings.lang)),
      );
  }, [view.last?.number]);

  const { players } = view.rules;
  const columns = seatsOf(hasTeams(players) ? 2 : players);
  const cell = ({ bid, points, scores }: Scored, seat: number) =>
    bid ? signed(scores[seat] ?? 0) : `${pointsOfSide(points, sideOf(seat, players))}${scores[seat] ? " ★" : ""}`;

  return (
    <Dialog title={words.scoreSheet} onClose={onClose}>
      {problem && <p role="alert">{problem}</p>}
      {deals?.length === 0 && <p>{words.noDeals}</p>}
      {deals?.[0] && (
        <table class="sheet">
          <thead>
            <tr>
              <th scope="col" aria-label={words.deal}>
                #
              </th>
              {columns.map((seat) => (
                <th key={seat} scope="col">
                  {sideOf(seat, players).map((member) => (
                    <span key={member}>{nameOf(view, member)} </span>
                  ))}
                </th>
              ))}
            </tr>
          </thead>
          {deals.map((deal, index) => (
            <tbody key={deal.number}>
              <tr>
                <th scope="row">{index + 1}</th>
                {columns.map((seat) => (
                  <td key={seat}>{cell(deal, seat)}</td>
                ))}
              </tr>
              {deal.bid && deal.called && (
                <tr>
                  <td class="soft" colSpan={players + 1}>
                    {words.contract(nameOf(view, deal.bid.seat), names.card(deal.called), deal.bid.points)}
                  </td>
                </tr>
              )}
            </tbody>
          ))}
          <tfoot>
            <tr>
              <th scope="row" aria-label={words.total}>
                Σ
              </th>
              {columns.map((seat) => (
                <td key={seat}>{players === 5 ? signed(view.scores[seat] ?? 0) : `${view.scores[seat]} ★`}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      )}
    </Dialog>
  );
}
