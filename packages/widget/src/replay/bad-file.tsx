import type { Refusal } from "@briscola/protocol";
import { replayWords } from "@briscola/words/replay";
import type { VNode } from "preact";
import { useWidget, useWords } from "../host/context.ts";
import { Notice } from "../ui/notice.tsx";
import { faultOfFile } from "../words/causes.ts";

export function BadFile({ refusal }: { readonly refusal: Refusal }): VNode {
  const { settings } = useWidget();
  return <Notice title={useWords(replayWords).trouble.unreadable} text={faultOfFile(refusal, settings)} />;
}
