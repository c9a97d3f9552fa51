import * as z from "zod";
import { line } from "../validation.ts";
import { fold } from "../words.ts";
import { dateOf, minutesOf, weekdayOf } from "./local-time.ts";

export const MAX_SLOTS = 200;
const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
export const USUAL_PRIORITY = 2;
export const DAY_MINUTES = 24 * 60;
const MAX_CHOSEN = 200;

export const dateSchema = z.iso
  .date({ error: "Must be a date such as 2026-03-01." })
  .refine((date) => date >= "2000" && date < "2200", "Must be between the years 2000 and 2199.");
export const timeSchema = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Must be a time from 00:00 to 23:59.");

export const targetSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("all") }),
  z.object({
    kind: z.literal("groups"),
    groups: z.array(line(40).min(1)).min(1, "Choose a group.").max(MAX_CHOSEN),
  }),
  z.object({
    kind: z.literal("screens"),
    screenIds: z.array(z.string().max(100)).min(1, "Choose a screen.").max(MAX_CHOSEN),
  }),
]);

export const timesSchema = z.object({
  weekdays: z
    .array(z.int().min(1).max(7))
    .min(1, "Choose a day.")
    .max(7)
    .describe("On which it starts; 1 is Monday."),
  start: timeSchema,
  end: timeSchema.describe("On the next day, unless it is after the start. So 00:00 to 00:00 is all day."),
  firstDate: dateSchema.nullable(),
  lastDate: dateSchema.nullable().describe("The last on which it starts."),
});

export type Target = z.output<typeof targetSchema>;
export type Times = z.output<typeof timesSchema>;

export const ALWAYS: Times = {
  weekdays: EVERY_DAY,
  start: "00:00",
  end: "00:00",
  firstDate: null,
  lastDate: null,
};

export interface Slot extends Times {
  id: string;
  /** Order of making. */
  number: number;
  playlistId: string;
  priority: number;
  target: Target;
}

export type SlotDraft = Omit<Slot, "id" | "number">;

export const USUAL_SLOT: Omit<SlotDraft, "playlistId"> = {
  ...ALWAYS,
  priority: USUAL_PRIORITY,
  target: { kind: "all" },
};

export function timesOf({ weekdays, start, end, firstDate, lastDate }: Times): Times {
  return { weekdays, start, end, firstDate, lastDate };
}

export interface Placed {
  id: string;
  group: string;
}

export function reaches(target: Target, screen: Placed): boolean {
  if (target.kind === "groups") return target.groups.some((group) => fold(group) === fold(screen.group));
  return target.kind === "all" || target.screenIds.includes(screen.id);
}

/** By the clock's face, from 1 to a whole day. */
export function lengthMinutes({ start, end }: Pick<Times, "start" | "end">): number {
  return (minutesOf(end) - minutesOf(start) + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES;
}

export function startsOn({ weekdays, firstDate, lastDate }: Times, midnight: number): boolean {
  const date = dateOf(midnight);
  return weekdays.includes(weekdayOf(midnight)) && date >= (firstDate ?? date) && date <= (lastDate ?? date);
}
