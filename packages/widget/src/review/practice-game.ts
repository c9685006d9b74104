/** A deal that is played on from a replay's position: a local game, with bots in the other seats. */
import { LocalGame, type LocalSetup } from "@briscola/client/local";
import type { Connect } from "@briscola/client/transport";
import type { GameState } from "@briscola/game";
import type { View } from "@briscola/protocol";
import type { Seat } from "@briscola/rules";

const PLAYER = "you";

/** The position as a game of this one deal, with no clock. A bot keeps its level, and the expert plays for a person. */
const startingAt = (position: GameState, you: Seat): GameState => ({
  ...position,
  rules: { ...position.rules, wins: 1, deals: 1, clock: null },
  seed: null,
  imported: false,
  seats: position.seats.map(
    (occupant, seat) =>
      occupant && {
        ...occupant,
        ...(seat === you ? { player: PLAYER, bot: null } : { player: null, bot: occupant.bot ?? "expert" }),
        standIn: null,
        timeouts: 0,
      },
  ),
  scores: position.scores.map(() => 0),
  scoredDeals: 0,
  last: null,
});

/** When everyone has passed a real game deals again, but this one is over. */
const endedIfPassedOut = (view: View): View =>
  view.deal?.phase === "over" && !view.result
    ? { ...view, status: "finished", result: { winners: [], scores: view.scores } }
    : view;

export const practiceFrom =
  (position: GameState, you: Seat, policyFor: LocalSetup["policyFor"]): Connect =>
  (options) =>
    new LocalGame(
      { state: startingAt(position, you), player: PLAYER, policyFor },
      { ...options, onFrame: (frame) => options.onFrame({ ...frame, view: endedIfPassedOut(frame.view) }) },
    );
