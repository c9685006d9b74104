import { useState } from "preact/hooks";
import { useWidget } from "../host/context.ts";
import { explain } from "../words/explain.ts";

interface Start {
  readonly isBusy: boolean;
  /** Why the last try failed, if it did. */
  readonly problem: string;
  start(): Promise<void>;
}

/** Asks the server for a game, and goes to it. A second press meanwhile does nothing. */
export function useStart(findGame: () => Promise<string>): Start {
  const { navigate, settings } = useWidget();
  const [{ isBusy, problem }, setAttempt] = useState({ isBusy: false, problem: "" });
  async function start(): Promise<void> {
    if (isBusy) return;
    setAttempt({ isBusy: true, problem: "" });
    try {
      navigate({ to: "game", id: await findGame() });
      setAttempt({ isBusy: false, problem: "" });
    } catch (error) {
      setAttempt({ isBusy: false, problem: await explain(error, settings.lang) });
    }
  }
  return { isBusy, problem, start };
}
