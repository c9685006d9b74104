/** The one thing about seats that most needs the viewer's word, in a strip above the table. */
import type { Command, View } from "@briscola/protocol";
import { PATIENCE } from "@briscola/protocol/terms";
import { type Seat, seatsOf } from "@briscola/rules";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useStyles, useWords } from "../host/context.ts";
import { nameOf } from "../table/sides.ts";
import { Button } from "../ui/button.tsx";
import { Tool } from "../ui/icon.tsx";
import { CLOSE } from "../ui/icons.ts";
import { liveWords } from "../words/live/index.ts";
import { tableWords } from "../words/table/index.ts";
import css from "./strip.css?inline";
import { useAfter } from "./use-after.ts";
import type { GameProps } from "./use-game.ts";

/** The strip takes its height from the table, so a long name is cut short. */
const briefName = (view: View, seat: Seat) => nameOf(view, seat).replace(/^(.{11}).{2,}$/u, "$1…");

interface QuestionProps {
  readonly text: string;
  /** The answers. */
  readonly children?: ComponentChildren;
  onClose?(): void;
}

function Question({ text, children, onClose }: QuestionProps): VNode {
  const { close } = useWords(tableWords);
  return (
    <div class="strip paper">
      <p role="alert">{text}</p>
      <div>{children}</div>
      {onClose && <Tool icon={CLOSE} label={close} onClick={onClose} />}
    </div>
  );
}

export function Strip({ game }: GameProps): VNode {
  useStyles(css);
  return game.view.you === null ? <ForWatcher game={game} /> : <ForPlayer game={game} />;
}

function ForPlayer({ game: { view, presence, sentAt, send } }: GameProps): VNode | null {
  const words = useWords(liveWords);
  const { seats, requests, rules, you, deal } = view;
  const turn = deal?.turn ?? -1;
  const since = rules.clock || seats[turn]?.standIn ? null : presence.absentSince[turn];
  const isLongGone = useAfter(typeof since === "number" ? since + PATIENCE.absence - sentAt : null);
  const asked = requests?.find(({ seat }) => seat !== you);
  const offer = (label: string, command: Command, kind: "primary" | "plain" = "primary") => (
    <Button kind={kind} onClick={() => send(command)}>
      {label}
    </Button>
  );

  if (seats[you ?? -1]?.standIn) {
    return <Question text={words.botPlays}>{offer(words.reclaim, { type: "reclaim" })}</Question>;
  }
  if (asked) {
    return (
      <Question text={words.asksFor(briefName(view, asked.seat))}>
        {offer(words.approve, { type: "answer", request: asked.request, approve: true })}
        {offer(words.decline, { type: "answer", request: asked.request, approve: false }, "plain")}
      </Question>
    );
  }
  if (!isLongGone) return null;
  return (
    <Question text={words.longGone(briefName(view, turn))}>
      {offer(words.handOver, { type: "hand-over", seat: turn })}
    </Question>
  );
}

/** At a private table a watcher may be a player who has lost their key. */
function ForWatcher({ game: { view, presence, send } }: GameProps): VNode | null {
  const words = useWords(liveWords);
  const [asked, setAsked] = useState<Seat | null>(null);
  const [isDismissed, setDismissed] = useState(false);
  const { seats, rules, requests, status } = view;
  const people = seatsOf(rules.players).filter((seat) => seats[seat]?.bot === null && seats[seat].standIn !== "left");
  const askable = people.filter((seat) => people.length > 1 && typeof presence.absentSince[seat] === "number");
  const isOpen = status === "waiting" && (askable.length === 0 || seats.includes(null));

  if (rules.public || isDismissed || isOpen) return null;
  if (requests?.some(({ seat }) => seat === asked)) return <Question text={words.asked} />;
  const text = asked !== null ? words.declined : askable.length > 0 ? words.wereYouPlaying : words.tableFull;
  return (
    <Question text={text} onClose={() => setDismissed(true)}>
      {askable.map((seat) => (
        <Button key={seat} onClick={async () => (await send({ type: "ask-seat", seat })) && setAsked(seat)}>
          {words.iAm(briefName(view, seat))}
        </Button>
      ))}
    </Question>
  );
}
