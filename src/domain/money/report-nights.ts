/** A report replays each of its tournaments, while the desk waits. */
export const MAX_REPORT_NIGHTS = 14;

/** From one date to another, both included. */
export function nightsBetween(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / 86_400_000 + 1;
}
