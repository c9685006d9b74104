import { RefusedError } from "@briscola/client";
import type { Refusal } from "@briscola/protocol";
import type { Reason, ReasonParams } from "@briscola/protocol/terms";
import type { Language } from "@briscola/words";
import { type Area, area, loadWords } from "@briscola/words/loading";
import { tableWords } from "@briscola/words/table";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useWidget } from "../host/context.ts";

/** Holds the catalog to the protocol: a message for every reason, with no parameter that the reason lacks. */
type Wordings = { readonly [R in Reason]: string | ((params: ReasonParams[R]) => string) };

/**
 * Why a request failed, as a sentence for the player. The words for refusals are fetched with the first one.
 * @example await explain(new RefusedError(refusal), "it") // "Non tocca a te."
 */
export async function explain(error: unknown, lang: Language): Promise<string> {
  if (!(error instanceof RefusedError)) return tableWords.in(lang).unreachable;
  const { reason, params, message } = error.refusal;
  const refusals: Area<Wordings | undefined> = area("refusals");
  await loadWords(lang).catch(() => {});
  // A newer server may give a reason that these words don't know.
  const wording = refusals.in(lang)?.[reason] ?? message;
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
