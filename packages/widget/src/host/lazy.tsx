import type { Language } from "@briscola/words";
import { tableWords } from "@briscola/words/table";
import type { ComponentType, FunctionComponent } from "preact";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { useKit, useWords } from "./context.ts";
import { usePart } from "./use-part.ts";

/**
 * A component that is fetched when it is first shown, together with its words.
 * @example const Review = lazy(async () => (await import("./review.tsx")).Review);
 */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): FunctionComponent<P> {
  // Two elements on a page may speak different languages.
  const ready: Partial<Record<Language, ComponentType<P>>> = {};
  return (props) => {
    const { settings, reloadButton } = useKit();
    const words = useWords(tableWords);
    const { part: Loaded, hasFailed, retry } = usePart(load, settings.lang, ready);
    if (Loaded) return <Loaded {...props} />;
    if (!hasFailed) return null;
    const { onClose } = props as { onClose?(): void };
    return (
      <Notice title={words.unreachable} text={words.notLoaded}>
        <Button kind="primary" onClick={retry}>
          {words.tryAgain}
        </Button>
        {reloadButton}
        {onClose && <Button onClick={onClose}>{words.close}</Button>}
      </Notice>
    );
  };
}
