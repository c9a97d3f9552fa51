import { range, sumOf } from "../lists.ts";
import { figure, quoted, refuseFile } from "../sheets/sheet.ts";
import { payoutStructureSchema, type Content } from "../structures/blocks.ts";
import { MAX_PAID_PLACES } from "../structures/payout-brackets.ts";
import { validate } from "../validation.ts";
import { oneLine } from "./context.ts";
import { basisPointsOf } from "./settings.ts";

/** Attributes by name, in lower case. */
export type Attributes = ReadonlyMap<string, string>;

export interface PrizeLevel {
  /** In the file, from 1. */
  line: number;
  attributes: Attributes;
  prizes: Attributes[];
}

function numberAt(attributes: Attributes, name: string, line: number): number | undefined {
  const text = attributes.get(name)?.trim().replace(/\s*%$/, "").replace(",", ".");
  if (!text) return undefined;
  if (!/^\d{0,9}\.?\d+$/.test(text))
    refuseFile(`The level at line ${line} has ${quoted(text)} for ${name}, where a number is needed.`);
  return Number(text);
}

function placesOf(prize: Attributes, line: number): number[] {
  const rank = prize.get("rank")?.trim();
  if (!rank) return [];
  const [, from = "0", to = from] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(rank) ?? [];
  if (Number(from) < 1 || Number(to) < Number(from) || Number(to) > MAX_PAID_PLACES)
    refuseFile(
      `The level at line ${line} has the rank ${quoted(rank)}. It must be such as 3 or 3-5, up to ${figure(MAX_PAID_PLACES)}.`,
    );
  return range(Number(from), Number(to));
}

/** That program's table of prizes by the size of the field, as a payout structure. */
export function payoutStructureOf(
  name: string,
  levels: PrizeLevel[],
  countEntries: boolean,
): { structure: Content<"payoutStructure">; warnings: string[] } {
  const warnings = new Set<string>();
  if (levels.length > 100) refuseFile("It has more than 100 prize levels.");
  const read = levels.flatMap(({ line, attributes, prizes }) => {
    const [min = 0, max] = ["minplayers", "maxplayers"].map((key) => numberAt(attributes, key, line));
    const byPlace = new Map<number, number>();
    for (const prize of prizes) {
      const [percent, places] = [numberAt(prize, "percent", line), placesOf(prize, line)];
      if (percent === undefined || places.length === 0)
        warnings.add(
          "Fixed, non-cash and manual prizes were left out: a bracket holds only shares of the pool.",
        );
      else for (const place of places) byPlace.set(place, (byPlace.get(place) ?? 0) + percent);
    }
    const percents = [...byPlace].sort(([a], [b]) => a - b).map(([, percent]) => percent);
    const [sum, shares] = [sumOf(percents, Number), basisPointsOf(percents)];
    if (shares.length === 0) return [];
    if (Math.abs(sum - 100) > 0.011)
      warnings.add(
        `The shares from ${min} players add up to ${Number(sum.toFixed(2))} %, and were scaled to 100 %.`,
      );
    if (percents.some((percent, index) => percent > (percents[index - 1] ?? percent)))
      warnings.add(
        `A place gets more than the one above it from ${min} players, so the shares were put in order.`,
      );
    return [{ min: Math.floor(min), max, shares }];
  });
  if (read.length === 0) refuseFile("It has no prize level with a percentage for a rank.");

  const ordered = [...new Map(read.map((level) => [level.min, level])).values()].sort(
    (a, b) => a.min - b.min,
  );
  const brackets = ordered.map(({ min, max, shares }, index) => {
    const next = ordered[index + 1];
    if (next && max !== next.min - 1)
      warnings.add(`The level from ${min} players now ends where the next begins.`);
    return {
      minEntries: min,
      maxEntries: next ? Math.max(1, next.min - 1) : null,
      tiers: shares.map((percentageBasisPoints, at) => ({ position: at + 1, percentageBasisPoints })),
    };
  });
  const draft = {
    name: oneLine(name.replace(/^.*[\\/]|\.\w+$/g, ""), 80) || "Imported prizes",
    brackets,
    countEntries,
  };
  return { structure: validate(payoutStructureSchema, draft), warnings: [...warnings] };
}
