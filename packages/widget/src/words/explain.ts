import { RefusedError } from "@briscola/client";
import type { Refusal } from "@briscola/protocol";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useWidget } from "../host/context.ts";
import { loadWords } from "./dictionary.ts";
import type { Language } from "./language.ts";
import { tableWords } from "./table/index.ts";

/**
 * Why a request failed, as a sentence for the player. The words for refusals are fetched with the first one.
 * @example await explain(new RefusedError(refusal), "it") // "Non tocca a te."
 */
export async function explain(error: unknown, lang: Language): Promise<string> {
  if (!(error instanceof RefusedError)) return tableWords.in(lang).unreachable;
  const { reason, params, message } = error.refusal;
  const refusals = await import("./refusals/index.ts").catch(() => null);
  await loadWords(lang);
  // A newer server may give a reason that these words don't know.
  const wording = refusals?.refusalWords.in(lang)[reason] ?? message;
  return typeof wording === "string" ? wording : wording(params as never);
}

/** Empty with no error, and until its words have come. */
export function useExplanation(error: unknown): string {
  const { lang } = useWidget().settings;
  const [text, setText] = useState("");
  useEffect(() => void (error && explain(error, lang).then(setText)), [error, lang]);
  return error ? text : "";
}

export const useReason = (refusal: Refusal | undefined): string =>
  useExplanation(useMemo(() => refusal && new RefusedError(refusal), [refusal]));
