import * as z from "zod";
import { chipsSchema, NO_CHIPS } from "../money/money.ts";
import { fault, line } from "../validation.ts";

export const MAX_LEVELS = 500;
export const MAX_LEVEL_SECONDS = 24 * 60 * 60;

const stake = chipsSchema.default(NO_CHIPS);

export const levelSchema = z
  .object({
    levelType: z.enum(["round", "break"]).default("round"),
    gameType: line(40).default("").describe("Empty means the structure's own game."),
    smallBlind: stake,
    bigBlind: stake,
    ante: stake.describe("Paid by every player."),
    bbAnte: stake.describe("Paid by the big blind for the whole table."),
    limits: z.object({ smallBet: chipsSchema, bigBet: chipsSchema }).nullable().default(null),
    stud: z
      .object({ ante: chipsSchema, bringIn: chipsSchema, completion: chipsSchema })
      .nullable()
      .default(null),
    durationSeconds: z.int().min(1, "A level needs a length above zero.").max(MAX_LEVEL_SECONDS),
    chipUpDenominationValue: chipsSchema.nullable().default(null).describe("The chip that leaves play here."),
    notes: line(200).default(""),
  })
  .superRefine((level, context) => {
    if (level.levelType === "break") return;
    if (level.bigBlind === 0 && !level.stud)
      fault(context, ["bigBlind"], "A level needs a big blind or stud stakes.");
    else if (level.smallBlind > level.bigBlind)
      fault(context, ["smallBlind"], "Cannot be more than the big blind.");
    if (level.limits && level.limits.smallBet > level.limits.bigBet) {
      fault(context, ["limits", "smallBet"], "Cannot be more than the big bet.");
    }
    if (level.stud && level.stud.completion === 0)
      fault(context, ["stud", "completion"], "Must be above zero.");
    else if (level.stud && level.stud.bringIn > level.stud.completion) {
      fault(context, ["stud", "bringIn"], "Cannot be more than the completion.");
    }
  })
  .meta({ id: "Level" });

export type Level = z.output<typeof levelSchema>;

export const levelsSchema = z
  .array(levelSchema)
  .max(MAX_LEVELS)
  .refine(
    (levels) => levels.some((level) => level.levelType === "round"),
    "Needs at least one level of play.",
  );
