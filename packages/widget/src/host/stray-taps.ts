/** Milliseconds and pixels within which a tap is the second half of a double tap. */
const DOUBLE_TAP = 450;
const FINGER = 30;
/** Nobody can see a thing and mean to tap it in less time than this. */
const REACTION = 300;

/** Shared by a page and its elements, since a first tap on one may bring up the other. */
let last: { readonly tap: MouseEvent; readonly path: readonly EventTarget[] } | undefined;
const appearedAt = new WeakMap<EventTarget, number>();

const closest = (path: readonly EventTarget[], selector: string) =>
  path.find((node) => (node as Element).matches?.(selector));

function isStray(tap: MouseEvent, path: readonly EventTarget[]): boolean {
  if (path.some((node) => tap.timeStamp - (appearedAt.get(node) ?? -Infinity) < REACTION)) return true;
  if (!last || tap.timeStamp - last.tap.timeStamp > DOUBLE_TAP) return false;
  // A label passes its tap on to its control, and a button that steps is meant to be tapped fast.
  const repeater = closest(path, "label, [data-repeats]");
  if (repeater && last.path.includes(repeater)) return false;
  return Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) < FINGER;
}

/** Swallows the second tap of a double tap, and a tap on what has only just appeared. Returns how to stop. */
export function ignoreStrayTaps(root: Document | ShadowRoot): () => void {
  function judge(event: Event): void {
    const tap = event as MouseEvent;
    // A key, a screen reader and a script all click with no count.
    if (tap.detail === 0 || tap === last?.tap) return;
    const path = tap.composedPath();
    if (isStray(tap, path)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = { tap, path };
  }
  const observer = new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const node of addedNodes) appearedAt.set(node, performance.now());
  });
  observer.observe(root, { childList: true, subtree: true });
  root.addEventListener("click", judge, true);
  return () => {
    observer.disconnect();
    root.removeEventListener("click", judge, true);
  };
}
