import type { Me } from "@briscola/protocol";
import { load, save } from "@briscola/widget/shell";
import { restart } from "./news.ts";
import { fetchMe, hasWayBack } from "./player.ts";

const finishedGames = ({ figures }: Me): number =>
  Object.values(figures.kinds).reduce((sum, { won, drawn, lost }) => sum + won + drawn + lost, 0);

/** Learns of a new name, or of having been signed out. Resolves to whether to offer a way back in. */
export async function checkIn(enoughGames: number): Promise<boolean> {
  const me = await fetchMe();
  if (!me) restart("signedOut");
  else if (hasWayBack(me)) save("offered", true);
  else return !load("offered") && (finishedGames(me) >= enoughGames || Object.keys(me.ratings).length > 0);
  return false;
}
