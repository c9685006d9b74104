const isBrowser = (): boolean => typeof document !== "undefined";

export const isHidden = (): boolean => isBrowser() && document.hidden;

/** Calls back when a tab is shown again or the network returns, until the signal aborts. Outside a browser, never. */
export function onWaking(callback: () => void, signal: AbortSignal): void {
  if (!isBrowser()) return;
  document.addEventListener("visibilitychange", () => document.hidden || callback(), { signal });
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, callback, { signal });
}
