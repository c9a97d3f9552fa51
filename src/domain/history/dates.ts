import { dateFormat } from "../intl-formats.ts";

const DAY_BEGINS_MS = 6 * 60 * 60_000;

/** The date that a night goes by. One that starts in the small hours belongs to the evening before. */
export function nightDateOf(atMs: number, timeZone: string): string {
  return dateFormat("sv-SE", { timeZone, dateStyle: "short" }).format(atMs - DAY_BEGINS_MS);
}

export function isTimeZone(timeZone: string): boolean {
  try {
    return /^[A-Za-z]/.test(timeZone) && Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}
