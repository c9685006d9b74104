/** What passes in a few seconds: a refusal, a timeout, and what the players say. */
import type { GameEvent, ViewFrame } from "@briscola/protocol";
import type { Signal } from "@briscola/protocol/terms";
import { useState } from "preact/hooks";
import { useWidget, useWords } from "../host/context.ts";
import { nameOf } from "../table/sides.ts";
import { explain } from "../words/explain.ts";
import type { LiveWords } from "../words/live/en.ts";
import { liveWords } from "../words/live/index.ts";

const SHOWN_FOR = 4000;

export const FACES: Record<Signal, string> = {
  ace: "😬",
  three: "😏",
  re: "🙄",
  cavallo: "😛",
  fante: "🤷",
  "low-trump": "🤌",
  "no-trumps": "😌",
  carichi: "🐡",
};

interface Messages {
  readonly toast: string | undefined;
  /** By seat. */
  readonly speech: readonly (string | undefined)[];
  /** The latest speech with its speaker's name, for a screen reader. */
  readonly heard: string | undefined;
  hear(frame: ViewFrame): void;
  report(error: unknown): void;
}

function speechOf(event: GameEvent, words: LiveWords): string | undefined {
  if (event.type === "said") return words.phrases[event.phrase];
  if (event.type !== "signalled") return undefined;
  return event.signal ? `${FACES[event.signal]} ${words.signals[event.signal]}` : `👀 ${words.signalled}`;
}

export function useMessages(): Messages {
  const { lang, talk } = useWidget().settings;
  const words = useWords(liveWords);
  const [shown, setShown] = useState<Record<string, { text: string } | undefined>>({});

  function show(place: number | "toast" | "heard", text: string): void {
    const message = { text };
    setShown((all) => ({ ...all, [place]: message }));
    setTimeout(() => setShown((all) => (all[place] === message ? { ...all, [place]: undefined } : all)), SHOWN_FOR);
  }

  function hear({ events, view }: ViewFrame): void {
    for (const event of events) {
      if (!("seat" in event)) continue;
      const isOwn = event.seat === view.you;
      const text = (talk || isOwn) && speechOf(event, words);
      if (isOwn && "auto" in event && event.auto === "timeout") show("toast", words.timedOut);
      if (!text) continue;
      show(event.seat, text);
      // Only a deal in play has seats to speak from.
      show(view.status === "playing" ? "heard" : "toast", `${nameOf(view, event.seat)}: ${text}`);
    }
  }

  return {
    toast: shown.toast?.text,
    heard: shown.heard?.text,
    speech: Array.from({ length: 6 }, (_, seat) => shown[seat]?.text),
    hear,
    report: async (error) => show("toast", await explain(error, lang)),
  };
}
