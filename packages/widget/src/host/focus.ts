/**
 * Keeps the keyboard's place when the control that had it disappears, as when a waiting room becomes a table.
 * It never takes the focus from anything else on the page. Returns how to stop.
 */
export function keepFocus(root: Document | ShadowRoot): () => void {
  let last: Element | null = null;
  const listening = new AbortController();
  root.addEventListener(
    "focusin",
    () => {
      last = root.activeElement;
    },
    listening,
  );
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(
      type,
      (event) => {
        if (!event.composedPath().includes(root)) last = null;
      },
      listening,
    );
  }
  const observer = new MutationObserver(() => {
    if (last?.isConnected === false && document.activeElement === document.body) {
      const home = root.querySelector<HTMLElement>(".dialog") ?? root.querySelector<HTMLElement>("[data-home]");
      home?.focus({ preventScroll: true });
    }
  });
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    listening.abort();
    observer.disconnect();
  };
}
