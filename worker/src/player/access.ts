/** Whether a call is for the player that is stored here, and if not, where it should go. */
import type { Player } from "@briscola/game";
import { type Account, isOwnGame, newAccount } from "@briscola/player";
import { type Result, refuse } from "@briscola/protocol";
import type { PlayerStore } from "./store.ts";

export interface Asker {
  readonly device: Player;
  /** Whether this object's name was made from that key, which may then start a player here. */
  readonly isHome: boolean;
}

/** An answer, or where to ask instead. With null, the key is a stranger here. */
export type Routed<T> = Result<T> | { readonly redirect: string | null };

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
    return this.asAnyone((account) => (isDevice(account, asker) ? answer(account) : STRANGER), this.#blankFor(asker));
  }

  /** A game speaks for the key that sat down, which may have been signed out since. `at` is when it ended, if it has. */
  asGame<T>(asker: Asker, { id, at = Infinity }: { id: string; at?: number }, answer: Answer<T>): Routed<T> {
    if (at <= (this.#store.head.erasedAt ?? 0)) return refuse("no-such-player");
    const isTheirs = (account: Account): boolean =>
      isDevice(account, asker) || isOwnGame(account, { id, holder: asker.device });
    return this.asAnyone((account) => (isTheirs(account) ? answer(account) : STRANGER), this.#blankFor(asker));
  }

  #blankFor({ device, isHome }: Asker): Account | undefined {
    return isHome ? newAccount(this.#id, device, Date.now()) : undefined;
  }
}

const isDevice = ({ devices }: Account, { device }: Asker): boolean => devices.some(({ key }) => key === device);
