import { dateFormat } from "#domain/intl-formats.ts";

const POINTS = [0, 2].map(
  (digits) => new Intl.NumberFormat("en", { minimumFractionDigits: digits, maximumFractionDigits: 2 }),
) as [Intl.NumberFormat, Intl.NumberFormat];

/** In a column where any figure has decimals, all show them. */
export function pointsFormatFor(column: readonly { points: number }[]): (points: number) => string {
  const format = POINTS[column.every(({ points }) => Number.isInteger(points)) ? 0 : 1];
  return (points) => format.format(points);
}

const DAY = { day: "numeric", month: "short", timeZone: "UTC" } as const;

export const dayOf = (date: string): string =>
  dateFormat("en-GB", { ...DAY, year: "numeric" }).format(Date.parse(date));

export const startOf = ({ date, time }: { date: string; time: string }): string =>
  `${dateFormat("en-GB", { ...DAY, weekday: "short" }).format(Date.parse(date))}, ${time}`;
