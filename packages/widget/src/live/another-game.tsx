import type { View } from "@briscola/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useWidget, useWords } from "../host/context.ts";
import { apiFor } from "../store/identity.ts";
import { Button } from "../ui/button.tsx";
import { explain } from "../words/explain.ts";
import { peopleWords } from "../words/people/index.ts";
import { chosenLevel, playBots } from "./new-game.ts";

interface AnotherGameProps {
  readonly like: View;
  /** By default, people if this table was open to anyone. */
  readonly against?: "bots" | "people";
  readonly kind?: "primary" | "plain";
}

/** The way on from a table where there is nothing more to do: a new game of the same kind. */
export function AnotherGame({ like: { rules, seats }, against, kind }: AnotherGameProps): VNode {
  const { server, navigate, settings, level } = useWidget();
  const words = useWords(peopleWords);
  const [{ isBusy, problem }, setAttempt] = useState({ isBusy: false, problem: "" });
  const isAmongPeople = against ? against === "people" : rules.public;

  async function find(): Promise<string> {
    if (isAmongPeople) return (await apiFor(server).quickPlay(rules.players)).id;
    const { public: _, start: __, clock: ___, ...game } = rules;
    return playBots(server, game, seats.find((occupant) => occupant?.bot)?.bot ?? chosenLevel(level));
  }
  async function start(): Promise<void> {
    if (isBusy) return;
    setAttempt({ isBusy: true, problem: "" });
    try {
      navigate({ to: "game", id: await find() });
      setAttempt({ isBusy: false, problem: "" });
    } catch (error) {
      setAttempt({ isBusy: false, problem: await explain(error, settings.lang) });
    }
  }

  return (
    <>
      <Button kind={kind} onClick={start}>
        {isAmongPeople ? words.findOthers : words.playBots}
      </Button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
