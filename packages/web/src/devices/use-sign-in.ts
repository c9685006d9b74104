import { RefusedError } from "@briscola/client";
import type { Me } from "@briscola/protocol";
import { useState } from "preact/hooks";
import { hasPlayed } from "../identity/keepsake.ts";
import { restart } from "../identity/news.ts";
import { fetchMe, hasOtherWayIn, playerApi, signIn, signOutHere } from "../identity/player.ts";
import { type Task, useTask } from "../requests/use-task.ts";
import { askForPasskey } from "./passkeys.ts";

/** What is asked before signing in. Without a code, it is about a passkey. */
export interface Question {
  readonly code?: string;
  /** Whose the code is. */
  readonly name?: string | null;
  /** The player who has this device now, if they have to be signed out first. */
  readonly own?: Me;
}

interface SigningIn extends Omit<Task, "run"> {
  readonly question: Question | null;
  offerCode(code: string): void;
  offerPasskey(): void;
  agree(): void;
}

/** The steps from a code or a passkey to `destination`. A code is never used unasked: it may be a stranger's. */
export function useSignIn(device: string | undefined, destination?: string): SigningIn {
  const [question, setQuestion] = useState<Question | null>(null);
  const { run, ...status } = useTask();

  async function enter({ code, name }: Question): Promise<void> {
    try {
      await signIn(code ? { code, device } : { passkey: await askForPasskey(), device });
      restart("signedIn", destination);
    } catch (error) {
      const isRefusal = error instanceof RefusedError;
      const own = isRefusal && error.refusal.reason === "has-own-player" && (await fetchMe());
      if (own) return setQuestion({ code, name, own });
      // After a lost connection the same answer can be given again.
      setQuestion(code && !isRefusal ? { code, name } : null);
      throw error;
    }
  }

  async function check(code: string): Promise<void> {
    setQuestion(null);
    const me = hasPlayed() ? await fetchMe() : null;
    const { id, name } = await playerApi().checkCode(code);
    if (id === me?.id) restart("signedIn", destination);
    else setQuestion({ code, name, own: me && hasOtherWayIn(me) ? me : undefined });
  }

  async function agree(): Promise<void> {
    if (question?.own) await signOutHere(question.own);
    if (question) await enter(question);
  }

  return {
    ...status,
    question,
    offerCode: (code) => run(() => check(code)),
    offerPasskey: () => run(() => enter({})),
    agree: () => run(agree),
  };
}
