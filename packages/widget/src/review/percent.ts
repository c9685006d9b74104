/** @example percent(0.584) // "58%" */
export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** Whether a change is large enough to be anything but "0%". */
export const shows = (change: number): boolean => percent(Math.abs(change)) !== "0%";

/** @example signedPercent(-0.12) // "−12%" */
export function signedPercent(change: number): string {
  const size = percent(Math.abs(change));
  return shows(change) ? `${change > 0 ? "+" : "−"}${size}` : size;
}
