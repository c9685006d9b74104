/** Whether a call is for the player that is stored here, and if not, where it should go. */
import type { Player } from "@briscola/game";
import { type Account, hasDevice, newAccount, wasRemovedSince } from "@briscola/player";
import { type Result, refuse } from "@briscola/protocol";
import type { PlayerStore } from "./store.ts";

export interface Asker {
  readonly device: Player;
  /** Whether this object's name was made from that key, which may then start a player here. */
  readonly isHome: boolean;
}

/** An answer, or where to ask instead. With null, the key is a stranger here. */
export type Routed<T> = Result<T> | { readonly redirect: string | null };

/** How a key came by its seat. */
export interface Tenure {
  readonly since: number;
  /** Someone else's offer of a rematch is no reason to start keeping a player. */
  readonly isOnlyHeld?: boolean;
}

type Answer<T> = (account: Account) => Result<T>;

const STRANGER = { redirect: null };

export class Access {
  readonly #store: PlayerStore;
  readonly #id: string;

  constructor(store: PlayerStore, id: string) {
    this.#store = store;
    this.#id = id;
  }

  /** @param blank stands in while nothing is stored */
  asAnyone<T>(answer: (account: Account) => Routed<T>, blank?: Account): Routed<T> {
    const head = this.#store.open();
    if (!head.ok) return head;
    const { account = blank, movedTo, erasedAt } = head.value;
    if (movedTo) return { redirect: movedTo };
    return account && !erasedAt ? answer(account) : STRANGER;
  }

  asOwner<T>(asker: Asker, answer: Answer<T>): Routed<T> {
    return this.asAnyone(
      (account) => (hasDevice(account, asker.device) ? answer(account) : STRANGER),
      this.#blankFor(asker),
    );
  }

  /** A game belongs to whoever the key was when it sat down, though it be signed out or erased since. */
  asGame<T>(asker: Asker, { since, isOnlyHeld }: Tenure, answer: Answer<T>): Routed<T> {
    const { erasedAt = -1, account: stored, movedTo } = this.#store.head;
    const isBlank = !stored && !movedTo && erasedAt < 0;
    if (since <= erasedAt || (isOnlyHeld && isBlank)) return refuse("no-such-player");
    const wasTheirs = (account: Account): boolean =>
      hasDevice(account, asker.device) || wasRemovedSince(account, asker.device, since);
    return this.asAnyone((account) => (wasTheirs(account) ? answer(account) : STRANGER), this.#blankFor(asker));
  }

  #blankFor({ device, isHome }: Asker): Account | undefined {
    return isHome ? newAccount(this.#id, device, Date.now()) : undefined;
  }
}
