import type { Me, SignInCode } from "@briscola/protocol";
import { useEffect, useState } from "preact/hooks";
import { playerApi } from "../identity/player.ts";

/** Counted on this device, whose clock may not agree with the server's. */
const LASTS = 10 * 60_000;

export interface Pairing extends SignInCode {
  readonly shownAt: number;
  /** The player, as they were when the code was made. */
  readonly me: Me;
}

/** Counts a code down, and asks whether a device has joined: ever more rarely, 40 times at most, and only while seen. */
export function useSecondsLeft({ shownAt, me }: Pairing, onJoined: (me: Me, label: string | null) => void): number {
  const [age, setAge] = useState(0);
  useEffect(() => {
    let [nextLook, isOver] = [2000, false];
    const timer = setInterval(async () => {
      const age = Date.now() - shownAt;
      setAge(age);
      if (document.hidden || age < nextLook) return;
      if (age >= LASTS) clearInterval(timer);
      nextLook = Math.min(LASTS, age + Math.max(2000, age / 8));
      const now = await playerApi()
        .me()
        .catch(() => me);
      const joined = now.devices.find(({ id }) => !me.devices.some((known) => known.id === id));
      if (joined && !isOver) onJoined(now, joined.label);
    }, 500);
    return () => {
      isOver = true;
      clearInterval(timer);
    };
  }, [shownAt]);
  return Math.max(0, Math.ceil((LASTS - age) / 1000));
}
