import { cleanName, type View } from "@briscola/protocol";

/** How a game stands, in lines for a terminal. Names may come from any server, so they are cleaned again here. */
export function describeResult({ seats, deal, scores, result, status }: View): string[] {
  const nameAt = (seat: number): string => cleanName(seats[seat]?.name ?? "");
  if (!deal) return ["The game has not started."];
  const lines = seats.map(
    (_, seat) =>
      `seat ${seat}  ${nameAt(seat)}: ${deal.points[seat]} points in deal ${deal.number}, score ${scores[seat]}`,
  );
  if (status !== "finished" || !result) return [...lines, "The game is not finished."];
  if (result.ending === "abandoned") return [...lines, "The game was abandoned."];
  if (result.winners.length === 0) return [...lines, "A draw."];
  const winners = new Intl.ListFormat("en").format(result.winners.map(nameAt));
  return [...lines, `${winners} won${result.ending === "resigned" ? " by resignation" : ""}.`];
}
