import { type Players, TABLE_SIZES } from "@briscola/rules";
import { liveWords } from "@briscola/words/live";
import type { VNode } from "preact";
import { type Attributes, oneOf } from "../host/attributes.ts";
import { useStyles, useWidget, useWords } from "../host/context.ts";
import { playedGames } from "../store/games.ts";
import { Button } from "../ui/button.tsx";
import { CardPicture } from "../ui/card.tsx";
import { Notice } from "../ui/notice.tsx";
import { wordsOfVariant } from "../words/variants.ts";
import { hostTable, playBots } from "./new-game.ts";
import css from "./poster.css?inline";
import { useStart } from "./use-start.ts";

const SHOWN = ["Ab", "Qc", "Ad", "Ks", "Ac"] as const;

/** The offer of a new game. Nothing is asked of the server until it is taken up. */
export function Poster({ attributes }: { readonly attributes: Attributes }): VNode {
  const words = useWords(liveWords);
  const players = oneOf(TABLE_SIZES, attributes.players ?? "2");
  if (!players) return <Notice title={`players="${attributes.players}"`} text={words.badPlayers} />;
  return <Offer players={players} hasBots={attributes.bots !== null || attributes.players === null} />;
}

function Offer({ players, hasBots }: { readonly players: Players; readonly hasBots: boolean }): VNode {
  useStyles(css);
  const { server, navigate, settings, level = "casual" } = useWidget();
  const words = useWords(liveWords);
  const { isBusy, problem, start } = useStart(() =>
    hasBots ? playBots(server, { players }, level) : hostTable(server, { players }),
  );
  const unfinished = playedGames(server).find((game) => game.status !== "finished" && game.rules?.players === players);

  return (
    <div class="poster" aria-busy={isBusy}>
      <div class="poster-fan" aria-hidden="true">
        {SHOWN.map((card, index) => (
          <div key={card} style={{ rotate: `${(index - 2) * 13}deg` }}>
            <CardPicture card={card} />
          </div>
        ))}
      </div>
      <h2>{wordsOfVariant({ players }, settings.lang).fullName}</h2>
      <Button kind="primary" onClick={start}>
        {hasBots ? words.playBots({ bots: players - 1 }) : words.playFriends({ players })}
      </Button>
      {unfinished && !isBusy && (
        <Button onClick={() => navigate({ to: "game", id: unfinished.id })}>{words.resume}</Button>
      )}
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}
