import { loadWords } from "@briscola/widget/shell";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSite } from "../site.ts";
import { Problem } from "./errand.tsx";

/** A part of the site that is fetched, with its words, when it is first shown. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): FunctionComponent<P> {
  return (props) => {
    const {
      settings: { lang },
      words,
    } = useSite();
    const [{ Part, error }, setOutcome] = useState<{ Part?: ComponentType<P>; error?: unknown }>({});
    useEffect(() => {
      load().then(
        (Part) => loadWords(lang).then(() => setOutcome({ Part })),
        (error: unknown) => setOutcome({ error }),
      );
    }, [lang]);
    if (Part) return <Part {...props} />;
    if (!error) return null;
    // After a deploy the files that this page knows of are gone, and only loading it again helps.
    return (
      <div class="column stack">
        <Problem error={error} />
        <button type="button" class="button" onClick={() => location.reload()}>
          {words.reload}
        </button>
      </div>
    );
  };
}
