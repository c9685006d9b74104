/** What bidding and calling have in common. */
import type { DealView, View } from "@briscola/protocol";
import type { Move } from "@briscola/rules";
import { auctionWords } from "@briscola/words/auction";
import type { VNode } from "preact";
import { useWords } from "../host/context.ts";

export interface ChoiceProps {
  readonly view: View;
  readonly deal: DealView;
  readonly suggestion: Move | null | undefined;
  onMove(move: Move): void;
}

interface StepButtonProps {
  readonly label: string;
  readonly sign: string;
  /** Undefined at the end of the range. */
  readonly go: (() => void) | undefined;
}

export const StepButton = ({ label, sign, go }: StepButtonProps): VNode => (
  <button type="button" class="button step" data-repeats aria-label={label} disabled={!go} onClick={go}>
    {sign}
  </button>
);

/** Marks the move that the hint points to. */
export const Star = (): VNode => (
  <span role="img" aria-label={useWords(auctionWords).hint}>
    ★
  </span>
);
