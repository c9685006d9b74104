/** @example signed(-2) // "−2" */
export const signed = (score: number): string => (score > 0 ? `+${score}` : `${score}`.replace("-", "−"));
