import type { Refusal } from "@briscola/protocol";

/** The server said no. A network failure is any other error. */
export class RefusedError extends Error {
  readonly refusal: Refusal;
  /** The seconds that the server wants to be left alone, if it said. */
  readonly retryAfter?: number;

  constructor(refusal: Refusal, retryAfter?: number) {
    super(refusal.message);
    this.refusal = refusal;
    this.retryAfter = retryAfter;
  }
}

/** Whether the same request may well succeed in a moment. */
export const isPassing = ({ reason }: Refusal): boolean => reason === "unavailable" || reason === "too-fast";

/** Past its daily limit Cloudflare answers for the Worker, with a 429 page of its own. */
const OUT_OF_QUOTA: Refusal = {
  code: "unavailable",
  reason: "quota-exhausted",
  params: {},
  message: "The server has used up its allowance.",
};

/** Why a request failed. */
export async function errorOf(response: Response): Promise<Error> {
  const answer = (await response.json().catch(() => null)) as { error?: Refusal } | null;
  // The header holds seconds, or a date.
  const header = response.headers.get("retry-after") ?? "";
  const seconds = Number(header) || (Date.parse(header) - Date.now()) / 1000 || undefined;
  if (answer?.error?.reason) return new RefusedError(answer.error, seconds);
  if (response.status === 429) return new RefusedError(OUT_OF_QUOTA, seconds ?? 300);
  return new Error(`${response.url} said ${response.status}`);
}
