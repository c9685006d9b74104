/** What the home page has to say about who is playing. */
import { lazy, load, type PlayedGame, playedGames, rememberedName, useStyles, useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SERVER } from "../site.ts";
import { takeNews } from "./news.ts";
import css from "./welcome.css?inline";

const Offer = lazy(async () => (await import("../devices/offer.tsx")).Offer);
const SignInDialog = lazy(async () => (await import("../devices/sign-in.tsx")).SignInDialog);

/** With this many finished games, a player has something to lose. */
const ENOUGH_GAMES = 5;
const CHECK_LASTS = 10 * 60_000;

const mayBeRated = ({ rules, seats }: PlayedGame): boolean => Boolean(rules.public) && !seats.some((seat) => seat?.bot);

/** Each question costs the host a request, so a guest on one device is left alone until there is something to offer. */
function isWorthAsking(): boolean {
  if (load("signed-in") || load("unsent-name")) return true;
  const finished = playedGames(SERVER).filter(({ status }) => status === "finished");
  return !load("offered") && (finished.length >= ENOUGH_GAMES || finished.some(mayBeRated));
}

let latest: { readonly at: number; readonly isOfferDue: Promise<boolean> } | undefined;

/** Resolves to whether to offer a way back in. */
async function checkInIfDue(): Promise<boolean> {
  const ask = async () => (await import("./check-in.ts")).checkIn(ENOUGH_GAMES);
  const isFresh = latest && Date.now() - latest.at < CHECK_LASTS;
  if (!isFresh && isWorthAsking()) latest = { at: Date.now(), isOfferDue: ask().catch(() => false) };
  return Boolean(await latest?.isOfferDue) && !load("offered");
}

export function WayBackOffer(): VNode | null {
  const [isDue, setDue] = useState(false);
  useEffect(() => void checkInIfDue().then(setDue), []);
  return isDue ? <Offer onClose={() => setDue(false)} /> : null;
}

export function NewsLine(): VNode | null {
  useStyles(css);
  const words = useWords(siteWords).news;
  const [news] = useState(takeNews);
  const name = rememberedName();
  if (!news) return null;
  return (
    <p class="news" role="status">
      {news === "signedIn" && name ? words.signedInAs({ name }) : words[news]}
    </p>
  );
}

export function PlayedBefore(): VNode {
  useStyles(css);
  const words = useWords(siteWords);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {words.playedBefore}
      </button>
      {isOpen && <SignInDialog onClose={() => setOpen(false)} />}
    </>
  );
}
