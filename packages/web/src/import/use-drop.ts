import { useLayoutEffect, useState } from "preact/hooks";

/** Takes a file that is dropped or pasted anywhere on the page. True while one hovers over it. */
export function useDrop(onFile: (file: Blob) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function take(event: Event, data: DataTransfer | null): void {
      setOver(false);
      const text = event.target instanceof HTMLTextAreaElement ? "" : data?.getData("text/plain");
      const file = data?.files[0] ?? (text ? new Blob([text]) : null);
      if (!file) return;
      event.preventDefault();
      onFile(file);
    }
    function hover(event: DragEvent): void {
      event.preventDefault();
      setOver(event.type === "dragover");
    }
    addEventListener("dragover", hover, listening);
    addEventListener("dragleave", hover, listening);
    addEventListener("drop", (event) => take(event, event.dataTransfer), listening);
    document.addEventListener("paste", (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, [onFile]);
  return isOver;
}
