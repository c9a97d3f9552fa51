import * as z from "zod";
import { FORMAT_KINDS } from "../tournament/formats/settings.ts";
import type { Facts } from "./facts.ts";

export const NUMBER_FACTS = [
  "level",
  "playersLeft",
  "entries",
  "tables",
  "place",
  "bigBlind",
  "secondsLeft",
] as const;
export const FLAG_FACTS = ["isBreak", "isLateRegistration", "isInTheMoney", "isReentry"] as const;
const COMPARISONS = ["is", "isNot", "atLeast", "atMost", "multipleOf"] as const;

export const conditionSchema = z.discriminatedUnion(
  "fact",
  [
    z.object({
      fact: z.enum(NUMBER_FACTS),
      comparison: z.enum(COMPARISONS),
      value: z.int().min(0).max(1_000_000_000_000),
    }),
    z.object({ fact: z.literal("format"), comparison: z.enum(["is", "isNot"]), value: z.enum(FORMAT_KINDS) }),
    z.object({ fact: z.enum(FLAG_FACTS), comparison: z.literal("is").default("is"), value: z.boolean() }),
  ],
  { error: `Must be one of: ${[...NUMBER_FACTS, "format", ...FLAG_FACTS].join(", ")}.` },
);

export type Condition = z.output<typeof conditionSchema>;

/** A fact that has no value, such as the place of a player who rebought at once, meets no condition. */
export function holds({ fact, comparison, value }: Condition, facts: Facts): boolean {
  const actual = facts[fact];
  if (actual === null) return false;
  switch (comparison) {
    case "is":
      return actual === value;
    case "isNot":
      return actual !== value;
    case "atLeast":
      return Number(actual) >= value;
    case "atMost":
      return Number(actual) <= value;
    case "multipleOf":
      return Number(actual) % value === 0;
  }
}
