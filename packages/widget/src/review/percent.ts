/** @example percent(0.584) // "58%" */
export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** @example signedPercent(-0.12) // "−12%" */
export function signedPercent(change: number): string {
  const size = percent(Math.abs(change));
  return size === "0%" ? size : `${change > 0 ? "+" : "−"}${size}`;
}
