import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../router.ts";

interface PendingNavigation {
  readonly isBusy: boolean;
  readonly error: unknown;
  /** Asks the server for an address, and goes there. A second tap meanwhile does nothing. */
  goTo(ask: () => Promise<string>): void;
}

export function usePendingNavigation(): PendingNavigation {
  const [{ isBusy, error }, setStatus] = useState({ isBusy: false, error: null as unknown });
  const guard = useRef({ isAsking: false, hasLeft: false }).current;
  useEffect(
    () => () => {
      guard.hasLeft = true;
    },
    [],
  );
  async function goTo(ask: () => Promise<string>): Promise<void> {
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
  return { isBusy, error, goTo };
}
