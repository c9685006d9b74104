import { useCallback, useEffect, useState } from "preact/hooks";

/** Returns a way to wait until the table has shown all that has happened, and has been painted. It is stable. */
export function useRest(isBusy: boolean): () => Promise<void> {
  const [waiting, setWaiting] = useState<{ resume(): void } | null>(null);
  useEffect(() => void (!isBusy && waiting?.resume()), [isBusy, waiting]);
  return useCallback(() => new Promise((resume) => setWaiting({ resume })), []);
}
