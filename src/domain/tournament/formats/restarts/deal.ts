import { shuffle, type Random } from "../../../random.ts";

/** At random, into groups that differ in size by one at most. */
export function dealEvenly(entryIds: readonly string[], count: number, random: Random): string[][] {
  const groups = Array.from({ length: count }, (): string[] => []);
  shuffle(entryIds, random).forEach((entryId, index) => groups[index % count]?.push(entryId));
  return groups;
}
