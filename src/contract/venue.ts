import * as z from "zod";
import { isTimeZone } from "#domain/history/dates.ts";
import { moneySchema } from "#domain/money/money.ts";
import { nameSchema } from "#domain/validation.ts";
import { amountSchema, currencySchema } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";

function accepts(build: () => unknown): boolean {
  try {
    return Boolean(build());
  } catch {
    return false;
  }
}

export const currencyCodeSchema = z
  .string()
  .toUpperCase()
  .refine(
    (code) => Intl.supportedValuesOf("currency").includes(code),
    "Must be a currency code such as EUR.",
  );

const venueSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    currency: currencySchema,
    timeZone: z.string(),
    locale: z.string(),
    cashUnit: amountSchema.describe("The smallest note or coin that prizes are paid in."),
    countsBlind: z.boolean().describe("The console keeps from cashiers what an open drawer should hold."),
    isSetUp: z.boolean(),
    isHosted: z.boolean().describe("It runs on a host that it shares, and has no box of its own."),
  })
  .meta({ id: "Venue" });

export type ServedVenue = Wire<typeof venueSchema>;
/** What the venue itself stores. */
export type VenueView = Omit<ServedVenue, "isHosted">;

export const venueRoutes = {
  "GET /venue": {
    role: "public",
    summary: "The venue's name, currency, time zone and locale",
    reply: venueSchema,
  },
  "PATCH /venue": {
    role: "admin",
    summary: "Change the venue's settings; tournaments keep the currency and time zone they were made with",
    body: z.strictObject({
      name: nameSchema.optional(),
      currency: currencyCodeSchema.optional(),
      timeZone: z
        .string()
        .max(64)
        .refine(isTimeZone, "Must be a time zone such as Europe/Copenhagen.")
        .optional(),
      locale: z
        .string()
        .max(35)
        .refine(
          (locale) => accepts(() => Intl.NumberFormat.supportedLocalesOf(locale).length),
          "Must be a locale such as en-GB.",
        )
        .optional(),
      cashUnit: moneySchema.refine((unit) => unit > 0, "Must be above zero.").optional(),
      countsBlind: z.boolean().optional(),
    }),
    reply: venueSchema,
  },
} satisfies RouteSpecs;

export const venueTopics = {
  venue: { role: "public", summary: "The venue's name, currency, time zone and locale", view: venueSchema },
} satisfies TopicSpecs;
