import { seatingShape } from "#domain/tournament/seating/settings.ts";

/** Reads "18, 27" or "27 and 18" as the night will meet them: the largest first. */
export function readRedrawPoints(text: string): { value: number[] } | { fault: string } {
  const words = text.split(/[\s,;/&]+|and/).filter(Boolean);
  const value = [...new Set(words.map((word) => (/^\d+$/.test(word) ? Number(word) : NaN)))].sort(
    (a, b) => b - a,
  );
  return seatingShape.seating.safeParse({ redrawAt: value }).success
    ? { value }
    : { fault: "Must be up to ten whole numbers from 3 to 1000, such as 27, 18." };
}
