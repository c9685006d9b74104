import { useRef, useState } from "preact/hooks";

export interface Task {
  readonly isBusy: boolean;
  readonly error: unknown;
  /** A second tap meanwhile does nothing. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useTask(): Task {
  const [status, setStatus] = useState({ isBusy: false, error: null as unknown });
  const isRunning = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setStatus({ isBusy: true, error: null });
    const error = await work().then(
      () => null,
      (error: unknown) => error,
    );
    isRunning.current = false;
    setStatus({ isBusy: false, error });
  }
  return { ...status, run };
}
