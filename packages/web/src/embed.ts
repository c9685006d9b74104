/** The page that an iframe shows: the element alone. */
import { Api } from "@briscola/client";
import "@briscola/widget";

const id = location.pathname.split("/")[2] ?? "";
const query = new URLSearchParams(location.search);

async function isReplay(): Promise<boolean> {
  if (query.has("at") || query.has("replay")) return true;
  // A sandboxed page's own origin is null, so the server is read off the address. If it fails, the element says so.
  const snapshot = await new Api(new URL(location.href).origin).game(id).catch(() => null);
  return snapshot?.view.status === "finished" || snapshot?.view.imported === true;
}

void isReplay().then((replays) => {
  const element = document.createElement("briscola-game");
  element.setAttribute(replays ? "replay" : "game", id);
  for (const name of ["at", "seat", "panel", "lang", "theme", "deck", "pace"]) {
    const value = query.get(name);
    if (value !== null) element.setAttribute(name, value);
  }
  document.querySelector("main")?.append(element);
});
