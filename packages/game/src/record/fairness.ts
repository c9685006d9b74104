/** Recomputes a record's shuffles. */
import type { GameRecord } from "@briscola/protocol";
import { type Seat, seatsOf } from "@briscola/rules";
import { hashChain, shuffle } from "../shuffle.ts";
import { stamped } from "./replay.ts";

/** What a player saw and sent when sitting down, and kept so as not to have to trust the record. */
export interface Witness {
  readonly commitment: string;
  readonly entropy: string;
}

export type Fairness =
  | { readonly verdict: "fair"; readonly deals: number }
  | { readonly verdict: "unverified"; readonly cause: "no-finished-deal" | "no-secret" | "no-commitment" }
  | {
      readonly verdict: "unfair";
      /** The first two need a witness. */
      readonly cause: "commitment-changed" | "entropy-changed" | "wrong-secret" | "wrong-cards";
      /** The `seq` of the event at fault, and the number of its deal (0 before the first). */
      readonly event: number;
      readonly deal: number;
    };

/**
 * Whether every finished deal follows from the commitment, its secret and the seats' entropy.
 * @example checkShuffles(record) // { verdict: "fair", deals: 1 }
 */
export function checkShuffles(record: GameRecord, witness?: Witness): Fairness {
  const events = stamped(record);
  const [created] = events;
  const deals = events.flatMap((event) => (event.type === "dealt" && event.hands ? [event] : []));
  if (created?.type !== "created") return { verdict: "unverified", cause: "no-finished-deal" };

  const { commitment, rules } = created;
  const seated = events.filter((event) => event.type === "seated");
  const entropy = seatsOf(rules.players).map((seat) => seated.findLast((event) => event.seat === seat)?.entropy ?? "");
  if (witness && (witness.commitment !== commitment || !entropy.includes(witness.entropy))) {
    const cause = witness.commitment === commitment ? "entropy-changed" : "commitment-changed";
    return { verdict: "unfair", cause, event: created.seq, deal: 0 };
  }

  let link = { deal: 0, secret: commitment };
  let lastDealer: Seat | null = null;
  for (const [index, { seq, secret, dealer, hands, stock = [] }] of deals.entries()) {
    const deal = index + 1;
    if (secret) {
      if (link.secret && hashChain(secret, deal - link.deal) !== link.secret) {
        return { verdict: "unfair", cause: "wrong-secret", event: seq, deal };
      }
      const due = shuffle(secret, entropy, rules, lastDealer);
      if (JSON.stringify([dealer, hands, stock]) !== JSON.stringify([due.dealer, due.hands, due.stock])) {
        return { verdict: "unfair", cause: "wrong-cards", event: seq, deal };
      }
      link = { deal, secret };
    }
    lastDealer = dealer;
  }

  if (deals.length === 0) return { verdict: "unverified", cause: "no-finished-deal" };
  if (deals.some(({ secret }) => !secret)) return { verdict: "unverified", cause: "no-secret" };
  return commitment ? { verdict: "fair", deals: deals.length } : { verdict: "unverified", cause: "no-commitment" };
}
