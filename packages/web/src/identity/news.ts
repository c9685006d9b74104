/** When a browser becomes somebody else, the site starts again, and the home page says what happened. */
import { load, save } from "@briscola/widget/shell";

const NEWS = ["signedIn", "signedOut", "erased"] as const;
export type News = (typeof NEWS)[number];

/** Loading the page again leaves nothing in memory of who this was. */
export function restart(news: News, address = "/"): void {
  if (address === "/") save("news", news);
  location.replace(address);
}

export function takeNews(): News | undefined {
  const news = NEWS.find((known) => known === load("news"));
  if (news) save("news", null);
  return news;
}
