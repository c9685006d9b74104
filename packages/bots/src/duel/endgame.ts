/** The last three tricks, solved as `solvedMargin` would, but fast enough to end every line of a search. */
import { beats, type Code } from "../position/codes.ts";
import type { Position } from "../position/position.ts";
import { points } from "./game.ts";

/** What the leader gains on the other player from here on. The masks mark the cards still held. */
function gain(leads: Code[], leadMask: number, replies: Code[], replyMask: number, trump: number): number {
  if ((leadMask & (leadMask - 1)) === 0) {
    if (leadMask === 0) return 0;
    const lead = leads[leadMask >> 1] as Code;
    const reply = replies[replyMask >> 1] as Code;
    return (beats(reply, lead, trump) ? -1 : 1) * (points(lead) + points(reply));
  }
  let most = -Infinity;
  for (let i = 0; i < leads.length; i++) {
    if (!((leadMask >> i) & 1)) continue;
    let least = Infinity;
    for (let j = 0; j < replies.length && least > most; j++) {
      if (!((replyMask >> j) & 1)) continue;
      const lead = leads[i] as Code;
      const reply = replies[j] as Code;
      const stake = points(lead) + points(reply);
      const result = beats(reply, lead, trump)
        ? -stake - gain(replies, replyMask ^ (1 << j), leads, leadMask ^ (1 << i), trump)
        : stake + gain(leads, leadMask ^ (1 << i), replies, replyMask ^ (1 << j), trump);
      least = Math.min(least, result);
    }
    most = Math.max(most, least);
  }
  return most;
}

/** The final margin of `seat` when both play perfectly. The stock must be gone. */
export function perfectMargin(position: Position, seat: number): number {
  const { hand, turn, points: taken } = position;
  const { trump } = position.terms;
  const sign = seat === turn ? 1 : -1;
  if (position.inTrick > 0) return sign * Math.max(...hand.map((code) => perfectMargin(position.after(code), turn)));
  const all = (1 << hand.length) - 1;
  return sign * ((taken[turn] ?? 0) - (taken[1 - turn] ?? 0) + gain(hand, all, position.handOf(1 - turn), all, trump));
}
