import { usePart } from "@briscola/widget/shell";
import type { ComponentType, FunctionComponent } from "preact";
import { useSite } from "../site.ts";
import { Problem } from "./errand.tsx";

/** A part of the site that is fetched, with its words, when it is first shown. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): FunctionComponent<P> {
  const ready = {};
  return (props) => {
    const {
      settings: { lang },
      words,
    } = useSite();
    const { part: Part, hasFailed } = usePart(load, lang, ready);
    if (Part) return <Part {...props} />;
    if (!hasFailed) return null;
    // After a deploy the files that this page knows of are gone, and only loading it again helps.
    return (
      <div class="column stack">
        <Problem error={hasFailed} />
        <button type="button" class="button" onClick={() => location.reload()}>
          {words.reload}
        </button>
      </div>
    );
  };
}
