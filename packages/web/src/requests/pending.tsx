import { Button, useWords } from "@briscola/widget/shell";
import { playerWords } from "@briscola/words/player";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { Problem } from "./problem.tsx";
import type { Asked } from "./use-answer.ts";

/** Stands in for an answer that is on its way, or that failed to come. */
export function Pending({ answer, error, retry }: Asked<unknown>): VNode | null {
  const { looking } = useWords(playerWords);
  const { tryAgain } = useWords(siteWords);
  if (!error) return answer ? null : <p class="empty">{looking}</p>;
  return (
    <div class="stack">
      <Problem error={error} />
      <Button onClick={retry}>{tryAgain}</Button>
    </div>
  );
}
