import { type Reason, type Refused, type Result, STATUS_OF } from "@briscola/protocol";

const RETRY_AFTER: Partial<Record<Reason, number>> = {
  "too-many-games": 60,
  "too-many-imports": 60,
  "too-much-talk": 60,
  "quota-exhausted": 3600,
  "unreadable-log": 3600,
  "newer-log": 3600,
};

export function refusalResponse({ error }: Refused): Response {
  const status = STATUS_OF[error.code];
  const headers = new Headers({ "cache-control": "no-store" });
  if (status === 429 || status === 503) headers.set("retry-after", `${RETRY_AFTER[error.reason] ?? 5}`);
  if (status === 401) headers.set("www-authenticate", "Bearer");
  return Response.json({ error }, { status, headers });
}

/** Carries a refusal out of a route, to the app's error handler. */
export class Halt extends Error {
  readonly refused: Refused;

  constructor(refused: Refused) {
    super(refused.error.reason);
    this.refused = refused;
  }
}

/** The value, or else the end of the request. */
export function must<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Halt(result);
}
