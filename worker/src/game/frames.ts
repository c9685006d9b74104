/** The text of one game's `view` frames. */
import { type GameState, type LogEvent, type Player, redact, seatOf, ViewWriter } from "@briscola/game";
import type { Presence, ViewFrame } from "@briscola/protocol";

export class FrameWriter {
  readonly #views = new ViewWriter();

  /** The frames that tell of one change, each redacted for its receiver. */
  framesOf(
    state: GameState,
    events: readonly LogEvent[],
    presence: Presence,
    now: number,
  ): (player: Player | null) => string {
    const viewOf = this.#views.viewsOf(state);
    return (player) => {
      const seat = seatOf(state, player);
      const heard = events.map((event) => redact(event, seat, state.rules)).filter((event) => event !== null);
      const head: Omit<ViewFrame, "view"> = { type: "view", seq: state.seq, events: heard, presence, now };
      return `${JSON.stringify(head).slice(0, -1)},"view":${viewOf(player)}}`;
    };
  }
}

export const withAck = (frame: string, id: string | undefined): string =>
  id === undefined ? frame : `${frame.slice(0, -1)},"ack":${JSON.stringify(id)}}`;
