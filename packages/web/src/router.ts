import { readGameId } from "@briscola/protocol/terms";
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

/** Shows another page of the site without loading anything again. */
export function navigate(address: string): void {
  history.pushState(null, "", address);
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
    const update = () => setPath(location.pathname);
    addEventListener("popstate", update);
    addEventListener("click", followLink);
    return () => {
      removeEventListener("popstate", update);
      removeEventListener("click", followLink);
    };
  }, []);
  return routeOf(path);
}
