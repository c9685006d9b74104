import { keepTrying } from "@briscola/client/retry";
import type { Language } from "@briscola/words";
import { loadWords } from "@briscola/words/loading";
import { useEffect, useState } from "preact/hooks";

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
    async function attempt(): Promise<T> {
      try {
        // The build has `load` name its areas as it starts. In development they are known only once it is done.
        const [loaded] = await Promise.all([load(), loadWords(lang)]);
        await loadWords(lang);
        return loaded;
      } catch (error) {
        fail();
        throw error;
      }
    }
    void keepTrying(attempt, wish.signal).then((loaded) => {
      ready[lang] = loaded;
      setOutcome({ part: loaded });
    });
    return () => {
      clearTimeout(timer);
      wish.abort();
    };
  }, [round, lang]);
  return { part, hasFailed, retry: () => [setOutcome({}), setRound(round + 1)] };
}
