/** What a chat app shows for a link to a player. It is made from their public profile alone. */
import { readPlayerId } from "@briscola/player";
import { type Profile, refuse } from "@briscola/protocol";
import type { VariantName } from "@briscola/rules";
import type { Language } from "@briscola/words";
import { previewIn } from "@briscola/words/all/preview";
import { variantsIn } from "@briscola/words/all/variants";
import { callLatest } from "../calls.ts";
import type { Env } from "../env.ts";
import type { Preview } from "./head.ts";
import { must } from "./refusal.ts";

/** A provisional rating says little, so it is the best only where there is no other. */
function bestRating({ ratings }: Profile, lang: Language): string {
  const words = previewIn[lang];
  const [best] = Object.entries(ratings).sort(
    ([, a], [, b]) => Number(a.provisional) - Number(b.provisional) || b.rating - a.rating,
  );
  if (!best) return words.site;
  const [pool, { rating, provisional }] = best;
  const [variant, players] = pool.split("-");
  const facts = { rating, game: variantsIn[lang][variant as VariantName].fullName, players: Number(players) };
  return provisional ? words.profile.provisional(facts) : words.profile.rated(facts);
}

export async function previewOfPlayer(env: Env, asked: string, lang: Language): Promise<Preview> {
  const id = readPlayerId(asked);
  const answer = id && (await callLatest(env, id, (player) => player.profile()));
  const profile: Profile = JSON.parse(must(answer || refuse("no-such-player")));
  const words = previewIn[lang].profile;
  const name = profile.name ?? words.unnamed;
  const title = profile.program ? words.program({ name }) : words.title({ name });
  return { title, description: bestRating(profile, lang), picture: "home", lang };
}
