/** Runs in a Web Worker: takes a record, and answers with its progress and then its review. */
import { type Review, reviewGame } from "@briscola/analysis";
import type { GameRecord } from "@briscola/protocol";

export type Report = { readonly fraction: number } | { readonly review: Review } | { readonly failed: true };

const report = (message: Report): void => postMessage(message);

self.onmessage = ({ data }: MessageEvent<GameRecord>) =>
  reviewGame(data, (fraction) => report({ fraction })).then(
    (review) => report({ review }),
    () => report({ failed: true }),
  );
