import { RefusedError } from "@briscola/client";
import { explain } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../router.ts";
import { useSite } from "../site.ts";

interface Errand {
  readonly isBusy: boolean;
  readonly error: unknown;
  /** Asks the server for an address, and goes there. A second tap meanwhile does nothing. */
  go(ask: () => Promise<string>): void;
}

export function useErrand(): Errand {
  const [{ isBusy, error }, setStatus] = useState({ isBusy: false, error: null as unknown });
  const guard = useRef({ isAsking: false, hasLeft: false }).current;
  useEffect(
    () => () => {
      guard.hasLeft = true;
    },
    [],
  );
  async function go(ask: () => Promise<string>): Promise<void> {
    if (guard.isAsking) return;
    guard.isAsking = true;
    setStatus({ isBusy: true, error: null });
    try {
      const address = await ask();
      if (!guard.hasLeft) navigate(address);
    } catch (error) {
      guard.isAsking = false;
      setStatus({ isBusy: false, error });
    }
  }
  return { isBusy, error, go };
}

/** Says why something failed, if it did. */
export function Problem({ error }: { readonly error: unknown }): VNode | null {
  const { words, settings } = useSite();
  const [refusal, setRefusal] = useState("");
  const isRefusal = error instanceof RefusedError;
  useEffect(() => void (isRefusal && explain(error, settings.lang).then(setRefusal)), [error, settings.lang]);
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {isRefusal ? refusal : words.unreachable}
    </p>
  );
}
