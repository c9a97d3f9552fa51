import * as z from "zod";
import { moneySchema, NO_MONEY } from "../../money/money.ts";
import { MAX_LEVELS } from "../../structures/levels.ts";
import { fault, line } from "../../validation.ts";

export const FORMAT_KINDS = [
  "regular",
  "sitAndGo",
  "headsUp",
  "shootout",
  "satellite",
  "multiFlight",
] as const;

export type FormatKind = (typeof FORMAT_KINDS)[number];

export const formatNames: Record<FormatKind, string> = {
  regular: "Regular",
  sitAndGo: "Sit-and-go",
  headsUp: "Heads-up",
  shootout: "Shootout",
  satellite: "Satellite",
  multiFlight: "Multi-flight",
};

/** One for each letter. */
const MAX_FLIGHTS = 26;

export const formatShape = {
  format: z
    .strictObject({
      kind: z.enum(FORMAT_KINDS).default("regular"),
      shootout: z
        .strictObject({
          tables: z
            .int()
            .min(2)
            .max(500)
            .nullable()
            .default(null)
            .describe("In the first round, where the field allows it. Null plays on as few as seat it."),
        })
        .prefault({}),
      satellite: z
        .strictObject({
          seatValue: moneySchema.default(NO_MONEY).describe("The target's whole buy-in, its fee included."),
          target: line(80).default("").describe("The name of the event that takes the tickets. Empty, any."),
        })
        .prefault({}),
      flights: z
        .strictObject({
          count: z.int().min(1).max(MAX_FLIGHTS).default(2),
          stopLevel: z
            .int()
            .min(1)
            .max(MAX_LEVELS)
            .nullable()
            .default(null)
            .describe("A flight stops by itself as this level ends."),
          stopPercent: z
            .int()
            .min(1)
            .max(99)
            .nullable()
            .default(null)
            .describe("A flight is due to stop when this much of its entries is left, rounded up."),
          stackForward: z
            .enum(["best", "first", "sum"])
            .default("best")
            .describe("For a player who bags in more than one flight."),
          forfeitedBagPrize: moneySchema
            .default(NO_MONEY)
            .describe("Out of the pool, for each bag given up."),
        })
        .prefault({}),
    })
    .prefault({}),
};

export type FormatSettings = z.output<typeof formatShape.format>;

interface Options {
  format: FormatSettings;
  maxPlayers: number | null;
  isCountsOnly: boolean;
}

export function checkFormat({ format, maxPlayers, isCountsOnly }: Options, context: z.RefinementCtx): void {
  const { kind, satellite } = format;
  if (isCountsOnly && kind !== "regular" && kind !== "sitAndGo")
    fault(context, ["isCountsOnly"], `A ${formatNames[kind].toLowerCase()} needs names.`);
  if (kind === "sitAndGo" && maxPlayers === null)
    fault(context, ["maxPlayers"], "A sit-and-go needs the number of players that fills it.");
  if (kind === "satellite" && satellite.seatValue === 0)
    fault(context, ["format", "satellite", "seatValue"], "Say what a seat is worth.");
}

/** Stacks start again with each round, so chips cannot be bought during one. */
export function checkFormatSales(
  settings: { format: FormatSettings } & Record<"rebuy" | "addOn", { max: number | null }>,
  context: z.RefinementCtx,
): void {
  const { kind } = settings.format;
  if (kind !== "headsUp" && kind !== "shootout") return;
  for (const key of ["rebuy", "addOn"] as const) {
    if (settings[key].max !== 0)
      fault(context, [key, "max"], `A ${formatNames[kind].toLowerCase()} has no rebuys or add-ons.`);
  }
}
