import type { ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "../ui/notice.tsx";
import { loadWords } from "../words/dictionary.ts";
import { tableWords } from "../words/table/index.ts";
import { useWidget, useWords } from "./context.ts";

/**
 * A component that is fetched when it is first shown, together with the dictionaries that it brings.
 * @example const Review = lazy(async () => (await import("./review.tsx")).Review);
 */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): FunctionComponent<P> {
  let Loaded: ComponentType<P> | undefined;
  return (props) => {
    const { lang } = useWidget().settings;
    const words = useWords(tableWords);
    const [attempt, setAttempt] = useState({ failed: false });
    useEffect(() => {
      if (Loaded || attempt.failed) return;
      load().then(
        async (component) => {
          await loadWords(lang);
          Loaded = component;
          setAttempt({ failed: false });
        },
        () => setAttempt({ failed: true }),
      );
    }, [attempt]);
    if (Loaded) return <Loaded {...props} />;
    if (!attempt.failed) return null;
    return (
      <Notice title={words.unreachable} text={words.notLoaded}>
        <button type="button" class="button primary" onClick={() => setAttempt({ failed: false })}>
          {words.tryAgain}
        </button>
      </Notice>
    );
  };
}
