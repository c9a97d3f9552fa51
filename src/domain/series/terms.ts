import * as z from "zod";
import { rulesSchema } from "../leagues/rules.ts";
import { fault, nameSchema } from "../validation.ts";

// Anyone may run a series, so everything about one is bounded.
export const MAX_SERIES_PER_ORGANISER = 20;
export const MAX_SERIES_VENUES = 100;
/** Of all its venues together, and so also of one. */
export const MAX_SERIES_NIGHTS = 2000;
const MAX_SERIES_YEARS = 3;
/** That a venue has yet to answer: from everyone, and from one organiser. */
export const [MAX_INVITATIONS, MAX_INVITATIONS_FROM_ONE] = [50, 5];
const MAX_SERIES_FORMULA = 1000;
export const [MAX_OVERALL, MAX_PER_VENUE] = [500, 10];
/** With those who are level at a cut. */
export const MAX_FINALISTS = 1000;

export const dateSchema = z.iso
  .date({ error: "Must be a date such as 2026-03-01." })
  .refine((date) => date >= "1970" && date < "2200", "Must be between 1970 and 2199.");

export const qualifyingSchema = z.strictObject({
  overall: z
    .int()
    .min(0)
    .max(MAX_OVERALL)
    .default(9)
    .describe("Seats in the final for the top of the table."),
  perVenue: z
    .int()
    .min(0)
    .max(MAX_PER_VENUE)
    .default(0)
    .describe("More seats, for each venue's best players who have none yet."),
});

/** What the organiser owns. */
export const termsSchema = z
  .object({
    name: nameSchema,
    description: z.string().trim().max(1000).default(""),
    startsOn: dateSchema,
    endsOn: dateSchema.describe("Its last day."),
    rules: rulesSchema.prefault({}),
    qualifying: qualifyingSchema.prefault({}),
  })
  .superRefine(({ startsOn, endsOn, rules: { formula, total } }, context) => {
    if (endsOn < startsOn) fault(context, ["endsOn"], "Cannot be before the series starts.");
    if (endsOn > `${Number(startsOn.slice(0, 4)) + MAX_SERIES_YEARS}${startsOn.slice(4)}`)
      fault(context, ["endsOn"], `A series lasts at most ${MAX_SERIES_YEARS} years.`);
    const tooLong = `Must have at most ${MAX_SERIES_FORMULA.toLocaleString("en")} characters.`;
    if (formula.trim() === "") fault(context, ["rules", "formula"], "Must be filled in.");
    if (formula.length > MAX_SERIES_FORMULA) fault(context, ["rules", "formula"], tooLong);
    if (total.method === "formula" && total.formula.length > MAX_SERIES_FORMULA)
      fault(context, ["rules", "total", "formula"], tooLong);
  });

export type Terms = z.output<typeof termsSchema>;
export type Qualifying = Terms["qualifying"];

export const isWithin = ({ startsOn, endsOn }: Pick<Terms, "startsOn" | "endsOn">, date: string): boolean =>
  date >= startsOn && date <= endsOn;
