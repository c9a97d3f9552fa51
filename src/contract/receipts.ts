import * as z from "zod";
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
import { tenderSchema } from "./terms.ts";

const lineSchema = z.object({
  kind: z.enum(["prizePool", "bounty", "rake", "earlySignup", "punctuality", "ticket"]),
  label: z.string().describe("In English, as it is printed."),
  amount: amountSchema,
  category: z.string().optional().describe("Of rake."),
  chips: z.int().optional().describe("Of a bonus."),
});

export const receiptSchema = z
  .object({
    number: z.string().describe("Never repeats, even after a restore."),
    kind: z.enum([
      "buyIn",
      "reentry",
      "rebuy",
      "addOn",
      "reversal",
      "refund",
      "payOut",
      "collection",
      "ticket",
    ]),
    at: instantSchema,
    actionId: z.string(),
    tournamentId: z.string(),
    tournamentName: z.string(),
    playerId: z.string(),
    playerName: z.string(),
    operatorName: z.string().nullable(),
    currency: currencySchema,
    amount: amountSchema.describe("What the player pays; below zero, what they get."),
    lines: z.array(lineSchema),
    tender: tenderSchema,
    chips: z.int(),
    bountyChips: z.int(),
    corrects: z.string().nullable().describe("The receipt that this one reverses, refunds or replaces."),
    wasPrinted: z.boolean().describe("If so, the next print is a copy."),
    seat: z.object({ tableName: z.string(), number: z.int() }).nullable(),
    alternateNumber: z.int().optional().describe("In place of a seat, for one who has to wait."),
  })
  .meta({ id: "Receipt" });

export type ReceiptView = Wire<typeof receiptSchema>;

const slipSchema = receiptSchema.extend({
  pin: z
    .string()
    .nullable()
    .describe("On a buy-in or re-entry, until the player claims their profile. A viewer gets none."),
});

/** A receipt as it is handed to the player. */
export type SlipView = Wire<typeof slipSchema>;

export const PIN_HINT =
  "Follow your night on your phone: scan the code on the TV, and give your name and this PIN.";

export const receiptKinds: Record<ReceiptView["kind"], string> = {
  buyIn: "Buy-in",
  reentry: "Re-entry",
  rebuy: "Rebuy",
  addOn: "Add-on",
  reversal: "Reversal",
  refund: "Refund",
  payOut: "Paid out",
  collection: "Debt paid",
  ticket: "Ticket won",
};

export const tenderNames: Record<ReceiptView["tender"], string> = {
  cash: "Cash",
  card: "Card",
  owes: "Owes",
};

/** A ticket that leaves nothing to pay has no tender. */
export function hasTender({ amount, lines }: Pick<ReceiptView, "amount" | "lines">): boolean {
  return amount !== 0 || !lines.some(({ kind }) => kind === "ticket");
}

export function correctionWords({ kind, corrects }: ReceiptView): string | null {
  const verb = kind === "reversal" ? "Reverses" : kind === "refund" ? "Refunds" : "Replaces";
  return corrects === null ? null : `${verb} no. ${corrects}`;
}

export const MAX_PRINTERS = 20;
export const USUAL_PRINTER_PORT = 9100;

const paperWidthSchema = z.literal([58, 80]);
const hostSchema = z.union([z.ipv4(), z.ipv6(), z.hostname().regex(/[a-z]/i)]);

export const printerFieldsSchema = z.object({
  name: line(40).min(1),
  host: line(253).refine(
    (host) => hostSchema.safeParse(host).success,
    "Must be an address such as 192.168.1.50, or a host name.",
  ),
  port: z.int("Must be a number such as 9100.").min(1).max(65_535).default(USUAL_PRINTER_PORT),
  paperWidthMm: paperWidthSchema.default(80),
  printsEverySale: z
    .boolean()
    .default(false)
    .describe("Each receipt as it is made; otherwise only on request."),
  printsCopy: z
    .boolean()
    .default(false)
    .describe("A COPY with no PIN follows each receipt that it prints unasked."),
  operatorId: idSchema.nullable().default(null).describe("Takes this operator's receipts alone."),
});

const printerSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    host: z.string(),
    port: z.int(),
    paperWidthMm: paperWidthSchema,
    printsEverySale: z.boolean(),
    printsCopy: z.boolean(),
    operatorId: z.string().nullable(),
    operatorName: z.string().nullable(),
    waiting: z.int().describe("Prints in its queue, the one being sent included."),
    lastResult: z
      .object({
        at: instantSchema,
        receiptNumber: z.string().nullable().describe("Null for a test print."),
        error: z.string().nullable(),
      })
      .nullable()
      .describe("Null until it has been tried since Felt started."),
    unprinted: z.array(z.string()).describe("The receipts that failed, which a retry sends again."),
  })
  .meta({ id: "Printer" });

export type PrinterView = Wire<typeof printerSchema>;

const printerAction = { role: "cashier", body: noFields, reply: printerSchema } as const;

export const receiptRoutes = {
  "GET /receipts": {
    role: "viewer",
    summary: "Receipts, newest first",
    query: pageQuery.extend({ tournamentId: idSchema.optional(), playerId: idSchema.optional() }),
    reply: pageOf(receiptSchema),
  },
  "GET /receipts/{number}": { role: "viewer", summary: "One receipt", reply: slipSchema },
  "POST /receipts/{number}/print": {
    role: "cashier",
    summary: "Queue a receipt on a printer; with none named, record that it is printed elsewhere",
    body: z.object({ printerId: idSchema.optional() }),
    reply: z.object({ isCopy: z.boolean() }),
  },
  "GET /printers": {
    role: "cashier",
    summary: "The receipt printers, and how each is doing",
    query: pageQuery,
    reply: pageOf(printerSchema),
  },
  "POST /printers": {
    role: "admin",
    summary: "Add a network ESC/POS printer",
    body: printerFieldsSchema,
    reply: printerSchema,
    status: 201,
  },
  "PUT /printers/{id}": {
    role: "admin",
    summary: "Change a printer",
    body: printerFieldsSchema,
    reply: printerSchema,
  },
  "DELETE /printers/{id}": {
    role: "admin",
    summary: "Remove a printer, and drop its queue",
    reply: printerSchema,
  },
  "POST /printers/{id}/test": { ...printerAction, summary: "Queue a test print" },
  "POST /printers/{id}/retry": { ...printerAction, summary: "Queue again the receipts that failed" },
  "POST /printers/{id}/dismiss": { ...printerAction, summary: "Give up on the receipts that failed" },
} satisfies RouteSpecs;
