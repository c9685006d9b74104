import type { Refusal } from "@briscola/protocol";

/** The server said no. A network failure is any other error. */
export class RefusedError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

/** Whether the same request may well succeed in a moment. */
export const isPassing = ({ reason }: Refusal): boolean => reason === "unavailable" || reason === "too-fast";
