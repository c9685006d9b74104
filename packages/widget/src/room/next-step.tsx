import type { VNode } from "preact";
import { useWords } from "../host/context.ts";
import { useAfter } from "../live/use-after.ts";
import type { GameProps } from "../live/use-game.ts";
import { Button } from "../ui/button.tsx";
import { BOT } from "../ui/icons.ts";
import { roomWords } from "../words/room/index.ts";
import { NameForm } from "./name-form.tsx";

/** How long strangers wait for each other before bots are offered. */
const BOTS_AFTER = 15_000;

/** What the viewer can do to get the game going, or what it is waiting for. */
export function NextStep({ game }: GameProps): VNode {
  const words = useWords(roomWords);
  const { seats, holds = [], you, hosting, rules } = game.view;
  const empty = seats.filter((occupant) => !occupant).length;
  const isAmongStrangers = rules.public && rules.start !== "host";
  const hasWaited = useAfter(you === null ? null : BOTS_AFTER);
  // A hold with a name is a rematch's, and lasts. Quick play's run out by themselves.
  const free = empty - holds.filter((hold) => hold.name && !hold.yours).length;

  if (you === null && free > 0) return <NameForm action={words.sit} onName={(name) => game.sit(name)} />;
  if (empty === 0 && hosting) {
    return (
      <Button kind="primary" onClick={() => game.send({ type: "start" })}>
        {words.start}
      </Button>
    );
  }
  return (
    <>
      <p class="waiting" role="status">
        {you === null ? words.full : empty === 0 ? words.waitingForHost : words.waitingFor(empty)}
      </p>
      {free > 0 && (isAmongStrangers ? hasWaited : hosting) && (
        <Button kind={isAmongStrangers ? "primary" : "plain"} icon={BOT} onClick={() => game.send({ type: "fill" })}>
          {words.fill}
        </Button>
      )}
    </>
  );
}
