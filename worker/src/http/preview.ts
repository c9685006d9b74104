/** What a chat app or a blog shows for a link. It is made from the spectators' view alone. */
import type { Snapshot, View } from "@briscola/protocol";
import { hasTeams, pointsOfSide, sideOf } from "@briscola/rules";
import { callGame } from "../calls.ts";
import type { Env } from "../env.ts";
import type { Preview } from "./head.ts";
import { must } from "./refusal.ts";

const listOf = (names: readonly string[]): string =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names.join("");

const namesAt = ({ seats }: View, among: readonly number[]): string[] =>
  among.flatMap((seat) => seats[seat]?.name ?? []);
const everyone = ({ seats }: View): string[] => seats.flatMap((seat) => seat?.name ?? []);

/** The sides that are known from the start, each as its seats. */
const sidesOf = ({ seats, rules: { players } }: View): number[][] =>
  seats.slice(0, hasTeams(players) ? 2 : players).map((_, seat) => sideOf(seat, players));

function resultOf(view: View): string {
  const { result, rules, deal } = view;
  if (!result) return view.imported ? "An unfinished game." : "Being played now. Come and watch.";
  if (result.ending === "abandoned") return "The game was abandoned.";
  const verdict = result.winners.length > 0 ? `${listOf(namesAt(view, result.winners))} won` : "A draw";
  if (result.ending === "resigned") return `${verdict} by resignation.`;
  if (rules.players === 5) return `${verdict}.`;
  const totals = sidesOf(view).map((side) =>
    (rules.wins ?? 1) > 1 ? (result.scores[side[0] ?? 0] ?? 0) : pointsOfSide(deal?.points ?? [], side),
  );
  return `${verdict}, ${totals.sort((a, b) => b - a).join("–")}.`;
}

function previewOf(view: View): Preview {
  const { players } = view.rules;
  const game = players === 5 ? "Briscola Chiamata" : "Briscola";
  if (view.status === "waiting" && !view.imported) {
    const names = everyone(view);
    const free = players - names.length;
    return {
      title: names.length > 0 ? `Play ${game} with ${listOf(names)}` : `Play ${game}`,
      description: `A table for ${players}, with ${free || "no"} free ${free === 1 ? "seat" : "seats"}. No account needed.`,
      picture: "invite",
    };
  }
  const sides = sidesOf(view).map((side) => listOf(namesAt(view, side)));
  return {
    title: `${game}: ${players === 5 ? listOf(everyone(view)) : sides.join(" vs ")}`,
    description: resultOf(view) + (view.imported ? " Imported." : ""),
    picture: "replay",
  };
}

export async function previewOfGame(env: Env, id: string): Promise<Preview> {
  const { view }: Snapshot = JSON.parse(must(await callGame(env, id, (game) => game.view(null))));
  return previewOf(view);
}
