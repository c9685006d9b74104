/** The text of `view` frames. */
import { type GameState, type LogEvent, type Player, redact, seatOf, viewWriter } from "@briscola/game";
import type { Presence, ViewFrame } from "@briscola/protocol";

/** Writes the frames that tell of one change, each redacted for its receiver. */
export function frameWriter(
  state: GameState,
  events: readonly LogEvent[],
  presence: Presence,
  now: number,
): (player: Player | null, ack?: string) => string {
  const writeView = viewWriter(state);
  return (player, ack) => {
    const seat = seatOf(state, player);
    const heard = events.map((event) => redact(event, seat, state.rules)).filter((event) => event !== null);
    const head: Omit<ViewFrame, "view"> = { type: "view", seq: state.seq, events: heard, presence, now, ack };
    return `${JSON.stringify(head).slice(0, -1)},"view":${writeView(player)}}`;
  };
}
