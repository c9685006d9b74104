import { useEffect, useState } from "preact/hooks";

/** Turns true `delay` milliseconds after it was given that delay. With null it waits for nothing, and is false. */
export function useAfter(delay: number | null): boolean {
  const [passed, setPassed] = useState<number | null>(null);
  useEffect(() => {
    if (delay === null) return setPassed(null);
    const timer = setTimeout(() => setPassed(delay), delay);
    return () => clearTimeout(timer);
  }, [delay]);
  return delay !== null && passed === delay;
}
