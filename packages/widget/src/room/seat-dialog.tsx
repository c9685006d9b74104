import type { Command } from "@briscola/protocol";
import { LEVELS } from "@briscola/protocol/terms";
import type { Seat } from "@briscola/rules";
import { roomWords } from "@briscola/words/room";
import { tableWords } from "@briscola/words/table";
import type { VNode } from "preact";
import { useWords } from "../host/context.ts";
import type { GameProps } from "../live/use-server-game.ts";
import { nameOf } from "../table/seats/name-of.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { NameForm } from "./name-form.tsx";

interface SeatDialogProps extends GameProps {
  readonly seat: Seat;
  readonly isFree: boolean;
  onClose(): void;
}

/** All that the viewer may do with one seat. */
export function SeatDialog({ game, seat, isFree, onClose }: SeatDialogProps): VNode {
  const words = useWords(roomWords);
  const { levels } = useWords(tableWords);
  const { seats, you, hosting } = game.view;
  const own = you === null ? null : seats[you];
  const others = seats.flatMap((occupant, other) =>
    occupant && other !== seat ? [{ name: nameOf(game.view, other), other }] : [],
  );

  const sending = (command: Command) => () => {
    onClose();
    void game.send(command);
  };
  async function sit(name: string): Promise<boolean> {
    const isSeated = await game.sit(name, seat);
    if (isSeated) onClose();
    return isSeated;
  }

  return (
    <Dialog title={nameOf(game.view, seat) || words.seat({ seat: seat + 1 })} onClose={onClose}>
      {!isFree && !hosting && seat !== you && <p role="alert">{words.justTaken}</p>}
      {seat === you && <NameForm action={words.rename} onName={sit} />}
      {isFree && !own && <NameForm action={words.sitHere} onName={sit} />}
      {isFree && own && <Button onClick={() => sit(own.name)}>{words.sitHere}</Button>}
      {hosting && isFree && (
        <div>
          <h3>{words.addBot}</h3>
          <div class="row">
            {LEVELS.map((level) => (
              <Button key={level} onClick={sending({ type: "add-bot", level, seat })}>
                {levels[level]}
              </Button>
            ))}
          </div>
        </div>
      )}
      {hosting && seats.length > 2 && others.length > 0 && (
        <div>
          <h3>{words.swapWith}</h3>
          <div class="row">
            {others.map(({ name, other }) => (
              <Button key={other} onClick={sending({ type: "swap", seats: [seat, other] })}>
                {name}
              </Button>
            ))}
          </div>
        </div>
      )}
      {!isFree && (hosting || seat === you) && (
        <Button kind="danger" onClick={sending(seat === you ? { type: "leave" } : { type: "remove", seat })}>
          {seat === you ? words.standUp : words.remove}
        </Button>
      )}
    </Dialog>
  );
}
