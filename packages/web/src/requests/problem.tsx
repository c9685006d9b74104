import { RefusedError } from "@briscola/client";
import { explain, useKit } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Says why something failed, if it did. */
export function Problem({ error }: { readonly error: unknown }): VNode | null {
  const { lang } = useKit().settings;
  const [refusal, setRefusal] = useState("");
  const isRefusal = error instanceof RefusedError;
  useEffect(() => void (isRefusal && explain(error, lang).then(setRefusal)), [error, lang]);
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {isRefusal ? refusal : siteWords.in(lang).unreachable}
    </p>
  );
}
