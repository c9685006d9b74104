const DAY = 24 * 60;

export const dateOf = (at: number, lang: string): string =>
  new Intl.DateTimeFormat(lang === "en" ? "en-GB" : lang, { dateStyle: "medium" }).format(at);

/** How long ago, or after a week the date. */
export function when(at: number, lang: string): string {
  const minutes = Math.min(0, (at - Date.now()) / 60_000);
  const format = new Intl.RelativeTimeFormat(lang, { numeric: "auto" });
  if (minutes > -1) return format.format(0, "second");
  if (minutes > -60) return format.format(Math.ceil(minutes), "minute");
  if (minutes > -DAY) return format.format(Math.ceil(minutes / 60), "hour");
  return minutes > -7 * DAY ? format.format(Math.ceil(minutes / DAY), "day") : dateOf(at, lang);
}
