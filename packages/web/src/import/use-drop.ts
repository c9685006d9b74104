import { useLayoutEffect, useState } from "preact/hooks";

/** Takes a file or a text that is dropped or pasted anywhere on the page. True while one hovers over it. */
export function useDrop(onTake: (given: Blob | string) => void): boolean {
  const [isDraggedOver, setDraggedOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function take(event: Event, data: DataTransfer | null): void {
      setDraggedOver(false);
      const text = event.target instanceof HTMLTextAreaElement ? "" : data?.getData("text/plain");
      const given = data?.files[0] ?? text;
      if (!given) return;
      event.preventDefault();
      onTake(given);
    }
    function hover(event: DragEvent): void {
      event.preventDefault();
      setDraggedOver(event.type === "dragover");
    }
    addEventListener("dragover", hover, listening);
    addEventListener("dragleave", hover, listening);
    addEventListener("drop", (event) => take(event, event.dataTransfer), listening);
    document.addEventListener("paste", (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, [onTake]);
  return isDraggedOver;
}
