import type { Seat } from "@briscola/rules";
import { listOf } from "@briscola/words";
import { peopleWords } from "@briscola/words/people";
import { roomWords } from "@briscola/words/room";
import type { VNode } from "preact";
import { useWidget, useWords } from "../host/context.ts";
import { useAfter } from "../host/use-after.ts";
import { AnotherGame } from "../live/another-game.tsx";
import { chosenLevel } from "../live/new-game.ts";
import type { GameProps } from "../live/use-server-game.ts";
import { nameOf } from "../table/seats/name-of.ts";
import { Button } from "../ui/button.tsx";
import { BOT } from "../ui/icons.ts";
import type { Attendance } from "./attendance.ts";
import { NameForm } from "./name-form.tsx";

/** How long strangers wait for each other before bots are offered, and a guest for the host before another game is. */
const BOTS_AFTER = 15_000;
const ELSEWHERE_AFTER = 60_000;

/** What the viewer can do to get the game going, or whom it is waiting for. */
export function NextStep({ game, free, awaited, gone }: GameProps & Attendance): VNode {
  const { settings, level } = useWidget();
  const words = useWords(roomWords);
  const people = useWords(peopleWords);
  const { view, send } = game;
  const { seats, holds, you, hosting, hostSeat, rules } = view;
  const empty = seats.filter((occupant) => !occupant).length;
  const isAmongStrangers = rules.public && rules.start !== "host";
  const mayArrange = hosting || (isAmongStrangers && hostSeat === undefined && you !== null);
  const hasWaited = useAfter(you === null ? null : BOTS_AFTER);
  const hasWaitedLong = useAfter(hosting || isAmongStrangers ? null : ELSEWHERE_AFTER);
  const named = (among: readonly Seat[]) =>
    listOf(among.map((seat) => nameOf(view, seat)).filter(Boolean), settings.lang);

  // A socket keeps order, so each of these builds on the one before.
  const freeSeats = () => Promise.all(gone.map((seat) => send({ type: "remove", seat })));
  const seatBots = () => [freeSeats(), gone.map((seat) => send({ type: "add-bot", seat, level: chosenLevel(level) }))];

  function status(): string {
    if (you === null && !hosting) return words.full;
    if (gone.length > 0) return people.notHere({ names: named(gone) });
    if (free.length === 0 && named(awaited)) return words.awaiting({ names: named(awaited) });
    if (empty > 0) return words.waitingFor({ free: empty });
    return hostSeat === undefined ? words.waitingForHost : words.waitingForNamed({ name: nameOf(view, hostSeat) });
  }

  if (you === null && (free.length > 0 || holds?.some(({ yours }) => yours))) {
    return <NameForm action={words.sit} onName={(name) => game.sit(name)} />;
  }
  const mayDeal = empty === 0 && hosting;
  return (
    <>
      {(!mayDeal || gone.length > 0) && (
        <p class="waiting" role="status">
          {status()}
        </p>
      )}
      {mayArrange && gone.length > 0 && (
        <div class="row">
          <Button kind={mayDeal ? "plain" : "primary"} onClick={seatBots}>
            {people.handOver}
          </Button>
          <Button onClick={freeSeats}>{words.freeSeats}</Button>
        </div>
      )}
      {mayDeal && (
        <Button kind="primary" onClick={() => send({ type: "start" })}>
          {words.start}
        </Button>
      )}
      {free.length > 0 && (isAmongStrangers ? hasWaited : hosting) && (
        <Button
          kind={isAmongStrangers ? "primary" : "plain"}
          icon={BOT}
          onClick={() => send({ type: "fill", level: chosenLevel(level) })}
        >
          {words.fill}
        </Button>
      )}
      {(hasWaitedLong || (gone.length > 0 && !mayArrange)) && <AnotherGame like={view} />}
    </>
  );
}
