import { readGameId } from "@briscola/protocol/terms";
import { sheets } from "@briscola/widget/shell";
import { useLayoutEffect, useState } from "preact/hooks";

export type Route =
  { page: "home" | "rules" | "lobby" | "import" | "missing" } | { page: "table" | "replay"; id: string };

/** @example routeOf("/r/k7m2q9x4tb6w") // { page: "replay", id: "k7m2q9x4tb6w" } */
function routeOf(path: string): Route {
  const [first, second, ...rest] = path.split("/").filter(Boolean);
  const id = readGameId(second ?? "");
  if (!first) return { page: "home" };
  if (!second && (first === "rules" || first === "lobby" || first === "import")) return { page: first };
  if (id && rest.length === 0 && (first === "g" || first === "r")) {
    return { page: first === "g" ? "table" : "replay", id };
  }
  return { page: "missing" };
}

/** An open sheet has an entry of its own in the history, so that Back closes it and stays on the page. */
const SHEET = "sheet";
/** The page whose sheet's entry is the current one, if any. */
let sheetOver: string | null = history.state === SHEET ? location.pathname : null;

sheets.onOpen = () => {
  if (!sheetOver) history.pushState(SHEET, "");
  sheetOver = location.pathname;
};

/** A sheet that was closed by hand leaves its entry behind, since going back by script would race with the next tap. */
function closeSheetOrGoOn(): void {
  const hasLeftSheet = sheetOver === location.pathname && history.state !== SHEET;
  sheetOver = history.state === SHEET ? location.pathname : null;
  if (!hasLeftSheet || location.hash) return;
  const close = sheets.open.at(-1);
  if (sheets.open.length > 1) sheets.onOpen?.();
  if (close) close();
  else history.back();
}

/** Shows another page of the site without loading anything again. One that `replaces` this is no place to come back to. */
export function navigate(address: string, { replaces = false }: { replaces?: boolean } = {}): void {
  history[replaces || sheetOver ? "replaceState" : "pushState"](null, "", address);
  sheetOver = null;
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

function followLink(event: MouseEvent): void {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  const isPlainClick = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlainClick || link.target || link.download || link.origin !== location.origin) return;
  if (link.pathname === location.pathname || routeOf(link.pathname).page === "missing") return;
  event.preventDefault();
  navigate(link.href);
}

/** The page that the address names, through links and the browser's own buttons. */
export function useRoute(): Route {
  const [path, setPath] = useState(location.pathname);
  useLayoutEffect(() => {
    const update = () => [closeSheetOrGoOn(), setPath(location.pathname)];
    addEventListener("popstate", update);
    addEventListener("click", followLink);
    return () => {
      removeEventListener("popstate", update);
      removeEventListener("click", followLink);
    };
  }, []);
  return routeOf(path);
}
