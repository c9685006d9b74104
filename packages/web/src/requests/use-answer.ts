import { useEffect, useState } from "preact/hooks";

export interface Asked<T> {
  /** The latest that came. It stays while a newer one is on its way. */
  readonly answer?: T;
  readonly error?: unknown;
  retry(): void;
}

/** Asks at first and when `inputs` change, and after a failure once the network is back. With null it asks nothing. */
export function useAnswer<T>(ask: (() => Promise<T>) | null, inputs: readonly unknown[] = []): Asked<T> {
  const [{ answer, error }, setOutcome] = useState<Omit<Asked<T>, "retry">>({});
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt((before) => before + 1);
  useEffect(() => {
    const wish = new AbortController();
    setOutcome(({ answer }) => ({ answer }));
    ask?.().then(
      (answer) => wish.signal.aborted || setOutcome({ answer }),
      (error: unknown) => {
        if (wish.signal.aborted) return;
        setOutcome(({ answer }) => ({ answer, error }));
        addEventListener("online", retry, { signal: wish.signal });
      },
    );
    return () => wish.abort();
  }, [attempt, ...inputs]);
  return { answer, error, retry };
}
