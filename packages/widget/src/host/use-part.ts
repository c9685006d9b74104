import { keepTrying } from "@briscola/client/retry";
import { useEffect, useState } from "preact/hooks";
import { loadWords } from "../words/dictionary.ts";
import type { Language } from "../words/language.ts";

/** After this long a fetch is as good as failed to whoever is looking, though it may still come. */
const SLOW = 10_000;

interface Fetched<T> {
  readonly part?: T;
  readonly hasFailed?: boolean;
  retry(): void;
}

/** Fetches a part of the app with its words, and goes on trying by itself. `ready` keeps what has come, by language. */
export function usePart<T>(load: () => Promise<T>, lang: Language, ready: Partial<Record<Language, T>>): Fetched<T> {
  const [{ part, hasFailed }, setOutcome] = useState<Omit<Fetched<T>, "retry">>({ part: ready[lang] });
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (ready[lang]) return setOutcome({ part: ready[lang] });
    const wish = new AbortController();
    const fail = () => setOutcome((before) => ({ ...before, hasFailed: true }));
    const timer = setTimeout(fail, SLOW);
    const attempt = () =>
      load().catch((error: unknown) => {
        fail();
        throw error;
      });
    void keepTrying(attempt, wish.signal).then(async (loaded) => {
      if (await loadWords(lang)) ready[lang] = loaded;
      setOutcome({ part: loaded });
    });
    return () => {
      clearTimeout(timer);
      wish.abort();
    };
  }, [round, lang]);
  return { part, hasFailed, retry: () => [setOutcome({}), setRound(round + 1)] };
}
