import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { loadBot } from "@briscola/bots";
import { commandSchema, LEVELS, type View } from "@briscola/protocol";
import { LOWEST_BID, type Move } from "@briscola/rules";
import type { AsyncPolicy } from "../play.ts";

/** A contestant can't be loaded, or did something that a bot may not. The message names it. */
export class ContestantError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const keyOf = (move: Move): string =>
  move.type === "bid"
    ? `bid ${move.rank ?? ""} ${move.points ?? LOWEST_BID}`
    : `${move.type} ${"card" in move && move.card}`;

/** The legal move that an answer means, if any. */
function legalMove(answer: unknown, { legal }: View): Move | undefined {
  const command = commandSchema.safeParse(answer).data;
  return legal.find((move) => move.type === command?.type && keyOf(move) === keyOf(command as Move));
}

async function loadModule(path: string): Promise<AsyncPolicy> {
  if (!existsSync(path)) throw new ContestantError(`'${path}' is neither a level (${LEVELS.join(", ")}) nor a file.`);
  const { default: choose } = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw new ContestantError(`${path} can't be loaded: ${messageOf(error)}`);
  });
  if (typeof choose !== "function") {
    throw new ContestantError(`${path} must have a default export (view, random) => command.`);
  }
  return async (view, random) => {
    let answer: unknown;
    try {
      // A view shares its arrays with the game, and a stranger's code may well sort or empty them.
      answer = await choose(structuredClone(view), random);
    } catch (error) {
      throw new ContestantError(`${path} threw at move ${view.move}: ${messageOf(error)}`);
    }
    const move = legalMove(answer, view);
    if (move) return move;
    const shown = inspect(answer, { breakLength: Infinity });
    throw new ContestantError(`${path} answered ${shown}, which is not legal, holding ${view.deal?.hand?.join(" ")}.`);
  };
}

/**
 * The bot that a name stands for: a level, or the path of a module whose default export is `(view, random) => command`.
 * @example await loadContestant("./my-bot.mjs")
 */
export function loadContestant(name: string): Promise<AsyncPolicy> {
  const level = LEVELS.find((each) => each === name);
  return level ? loadBot(level) : loadModule(name);
}
