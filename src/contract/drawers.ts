import * as z from "zod";
import { moneySchema } from "#domain/money/money.ts";
import { line } from "#domain/validation.ts";
import {
  amountSchema,
  currencySchema,
  idSchema,
  instantSchema,
  noFields,
  pageOf,
  pageQuery,
} from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { moneySumsShape } from "./money-views.ts";
import { reasonSchema } from "./terms.ts";

const currencyCodeSchema = z
  .string()
  .refine((code) => Intl.supportedValuesOf("currency").includes(code), "Must be a code such as EUR.")
  .optional()
  .describe("By default, the venue's.");
const aboveZero = moneySchema.refine((amount) => amount > 0, "Must be above zero.");
const overShortSchema = z.int().describe("Counted less expected: above zero is over, below zero is short.");
const personSchema = z.object({ id: z.string(), name: z.string() });

const flowSchema = z
  .object({
    taken: amountSchema.describe("Sales and debts collected. What was undone is left out."),
    refunded: amountSchema,
    paidOut: amountSchema,
  })
  .meta({ id: "TenderFlow" });
const takingsSchema = z.object({ cash: flowSchema, card: flowSchema });

const drawerLineSchema = z
  .object({
    kind: z.enum(["float", "cashIn", "cashOut", "handover", "close"]),
    at: instantSchema,
    operatorName: z.string().nullable(),
    amount: amountSchema.describe("What was moved, or what was counted."),
    expected: amountSchema.nullable().describe("Set on a count."),
    overShort: overShortSchema.nullable(),
    ownerName: z.string().describe("Who answered for the drawer until then."),
    nextOwnerName: z.string().nullable(),
    reason: z.string().nullable(),
  })
  .meta({ id: "DrawerLine" });

const drawerSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    currency: currencySchema,
    owner: personSchema,
    openedAt: instantSchema,
    closedAt: instantSchema.nullable(),
    float: amountSchema,
    ...takingsSchema.shape,
    cashIn: amountSchema,
    cashOut: amountSchema,
    carried: overShortSchema.describe("Over or short at handovers: each new owner starts from the count."),
    expected: amountSchema.describe("The cash that should be in it."),
    counted: amountSchema.nullable().describe("At closing."),
    overShort: overShortSchema.nullable(),
    lines: z.array(drawerLineSchema).describe("Oldest first."),
  })
  .meta({ id: "Drawer" });

const countShape = {
  counted: moneySchema.describe("All the cash in the drawer, float included."),
  expected: amountSchema.optional().describe("If given, the count is refused when money has moved since."),
  reason: reasonSchema.optional().describe("Needed when the count is over or short."),
};

const nightSumsSchema = z
  .object({
    currency: currencySchema,
    takings: takingsSchema.describe("What crossed the desk during the night, for any tournament."),
    withNoDrawer: takingsSchema.describe("The part of that which went through no drawer."),
    tournaments: z
      .array(z.object({ id: z.string(), name: z.string(), entries: z.int(), sales: amountSchema }))
      .describe("Those that started that night. The sums below are theirs, as they stand now."),
    ...moneySumsShape,
    won: z.object({ prizes: amountSchema, sidePrizes: amountSchema, bounties: amountSchema }),
    paidOut: amountSchema,
    tickets: z.object({
      issued: amountSchema.describe("Prizes paid with a ticket."),
      taken: amountSchema.describe("Sales paid with one."),
    }),
    setAgainstDebts: amountSchema.describe("Winnings kept back for what their winners owed."),
    overpaid: amountSchema.describe(
      "Paid or owed to players beyond their winnings: credits, and prizes since corrected.",
    ),
    owedToPlayers: amountSchema,
    owedByPlayers: amountSchema,
    drawers: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        ownerName: z.string(),
        isOpen: z.boolean(),
        counts: z.array(drawerLineSchema).describe("Those made during the night."),
      }),
    ),
    overShort: overShortSchema,
  })
  .meta({ id: "NightSums" });

const dateSchema = z.iso.date("Must be a date such as 2026-03-03.");

const askedDateSchema = dateSchema.refine(
  (date) => date >= "1970" && date < "3000",
  "Must be between 1970 and 2999.",
);

const nightSchema = z
  .object({
    date: dateSchema,
    until: dateSchema.describe("The last night covered."),
    from: instantSchema,
    to: instantSchema,
    isTonight: z.boolean().describe("It covers tonight."),
    previous: dateSchema.nullable().describe("The nearest earlier night on which money moved."),
    next: dateSchema.nullable().describe("The nearest later one, or tonight."),
    sums: z.array(nightSumsSchema).describe("One for each currency."),
  })
  .meta({ id: "NightReport" });

const fundSchema = z.object({
  currency: currencySchema,
  collected: amountSchema,
  withdrawn: amountSchema,
  balance: amountSchema,
});

const withdrawalSchema = z
  .object({
    id: z.string(),
    at: instantSchema,
    operatorName: z.string().nullable(),
    currency: currencySchema,
    amount: amountSchema,
    reason: z.string().nullable(),
    isUndone: z.boolean(),
  })
  .meta({ id: "SeasonWithdrawal" });

export type Takings = Wire<typeof takingsSchema>;
export type DrawerLine = Wire<typeof drawerLineSchema>;
export type DrawerView = Wire<typeof drawerSchema>;
export type NightSums = Wire<typeof nightSumsSchema>;
export type NightReport = Wire<typeof nightSchema>;
export type SeasonFund = Wire<typeof fundSchema>;
export type SeasonWithdrawal = Wire<typeof withdrawalSchema>;

export const drawerRoutes = {
  "GET /drawers": {
    role: "cashier",
    summary: "Cash drawers, the latest opened first",
    query: pageQuery.extend({ status: z.enum(["open", "closed"]).optional() }),
    reply: pageOf(drawerSchema),
  },
  "GET /drawers/mine": {
    role: "cashier",
    summary: "The drawer that your sales and payments go to: your own, else the only open one",
    query: z.object({ currency: currencyCodeSchema }),
    reply: z.object({
      drawer: drawerSchema.nullable(),
      isMissing: z.boolean().describe("You have none, at a venue that has had one open in the last 45 days."),
    }),
  },
  "GET /drawers/choices": {
    role: "cashier",
    summary: "Who can hold a drawer, and the currencies in use with the last float in each",
    reply: z.object({
      owners: z.array(personSchema),
      currencies: z.array(z.object({ currency: currencySchema, lastFloat: amountSchema })),
    }),
  },
  "GET /drawers/{id}": { role: "cashier", summary: "One drawer", reply: drawerSchema },
  "POST /drawers": {
    role: "cashier",
    summary: "Open a drawer with a counted float",
    body: z.object({
      float: moneySchema,
      name: line(40).min(1).optional(),
      ownerId: idSchema.optional().describe("By default, you. Naming another takes the floor role."),
      currency: currencyCodeSchema,
    }),
    reply: drawerSchema,
    status: 201,
  },
  "POST /drawers/{id}/movements": {
    role: "cashier",
    summary: "Put cash in or take it out, other than by a sale or a payment",
    body: z.object({ direction: z.enum(["in", "out"]), amount: aboveZero, reason: reasonSchema }),
    reply: drawerSchema,
    status: 201,
  },
  "POST /drawers/{id}/handover": {
    role: "cashier",
    summary: "Count a drawer and hand it to another operator",
    body: z.object({ ownerId: idSchema, ...countShape }),
    reply: drawerSchema,
  },
  "POST /drawers/{id}/close": {
    role: "cashier",
    summary: "Count a drawer and close it for good",
    body: z.object(countShape),
    reply: drawerSchema,
  },
  "GET /night-report": {
    role: "cashier",
    summary: "The money of one night, from 06:00 to 06:00 in the venue's time zone",
    query: z.object({
      date: askedDateSchema.optional().describe("The day on which it began. By default, tonight."),
      until: askedDateSchema.optional().describe("The last night of a series, to sum up to 14 as one."),
    }),
    reply: nightSchema,
  },
  "GET /season-fund": {
    role: "cashier",
    summary: "The season reserve of every night, less withdrawals, in each currency",
    reply: z.object({ funds: z.array(fundSchema) }),
  },
  "GET /season-fund/withdrawals": {
    role: "cashier",
    summary: "Withdrawals from the season fund, newest first",
    query: pageQuery,
    reply: pageOf(withdrawalSchema),
  },
  "POST /season-fund/withdrawals": {
    role: "admin",
    summary: "Record money taken from the season fund",
    body: z.object({ amount: aboveZero, reason: reasonSchema, currency: currencyCodeSchema }),
    reply: withdrawalSchema,
    status: 201,
  },
  "POST /season-fund/withdrawals/{id}/undo": {
    role: "admin",
    summary: "Put a withdrawal back; it stays in the list, marked as undone",
    body: noFields,
    reply: withdrawalSchema,
  },
} satisfies RouteSpecs;
