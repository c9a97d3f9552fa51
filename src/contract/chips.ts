import * as z from "zod";
import { MAX_AMOUNT } from "#domain/money/money.ts";
import { SOLD_KINDS } from "#domain/tournament/chips/ledger.ts";
import { ADJUSTMENT_CAUSES, RESTART_CAUSES } from "#domain/tournament/chips/state.ts";
import { actionSchema } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

const causeSchema = z.enum(ADJUSTMENT_CAUSES);
const changeSchema = z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT);

const ledgerSchema = z
  .object({
    chipsInPlay: z.int().describe("The sum of `sold` and `adjustments`."),
    averageStack: z.int(),
    sold: z.array(z.object({ kind: z.enum(SOLD_KINDS), count: z.int(), chips: z.int() })),
    adjustments: z.array(
      z.object({
        actionId: z.string(),
        cause: z.enum([...ADJUSTMENT_CAUSES, ...RESTART_CAUSES]),
        chips: z.int(),
        coloredUp: z.int().nullable().describe("The chip that left play with this race."),
      }),
    ),
    denominations: z
      .array(
        z.object({
          value: z.int(),
          colorHex: z.string(),
          label: z.string(),
          lastNeed: z
            .object({ level: z.int(), stake: z.int() })
            .nullable()
            .describe("The last level, from now on, with a stake that takes this chip."),
        }),
      )
      .describe("The chips that have not been coloured up, smallest first."),
    nextColorUp: z
      .object({ value: z.int(), position: z.int().describe("Its row in the schedule.") })
      .nullable()
      .describe("The first in the schedule that is not recorded; the clock may have passed it."),
  })
  .meta({ id: "ChipLedger" });

export type ChipLedger = Wire<typeof ledgerSchema>;

const adjustedSchema = actionSchema.extend({ chipsInPlay: z.int() });

export const chipsRoutes = {
  "GET /tournaments/{id}/chips": {
    role: "viewer",
    summary: "Where the chips in play came from, and which are still on the tables",
    reply: ledgerSchema,
  },
  "POST /tournaments/{id}/chips/adjustments": {
    role: "floor",
    summary: "Record chips that came into play, or left it, without a sale",
    body: z.object({ cause: causeSchema, chips: changeSchema.describe("Below zero, chips leave play.") }),
    reply: adjustedSchema,
    status: 201,
  },
  "POST /tournaments/{id}/chips/color-ups": {
    role: "floor",
    summary: "Take a chip out of play",
    body: z.object({
      value: z.int().min(1).max(MAX_AMOUNT),
      chips: changeSchema.optional().describe("What the race added to chips in play, or took away."),
    }),
    reply: adjustedSchema,
    status: 201,
  },
} satisfies RouteSpecs;
