// The rules trust a command's fields, which at a venue its route has checked. Here they come from any program.
import * as z from "zod";
import { idSchema as id } from "#contract/common.ts";
import { MAX_ICM_PLAYERS } from "#domain/icm/equity.ts";
import { chipsSchema as chips, MAX_AMOUNT, moneySchema as money } from "#domain/money/money.ts";
import { MAX_LEVEL_SECONDS, MAX_LEVELS } from "#domain/structures/levels.ts";
import { priceSchema } from "#domain/structures/price.ts";
import { ADJUSTMENT_CAUSES } from "#domain/tournament/chips/state.ts";
import { PAUSE_REASONS } from "#domain/tournament/clock/state.ts";
import { DEAL_METHODS } from "#domain/tournament/deals/state.ts";
import { COMMAND_TYPES, type Command as OwnCommand } from "#domain/tournament/decide.ts";
import { MAX_ENTRIES } from "#domain/tournament/entries/settings.ts";
import { PENALTY_KINDS, REMOVALS } from "#domain/tournament/floor/state.ts";
import { seatCountSchema, seatNumberSchema as seat } from "#domain/tournament/seating/settings.ts";
import { settingsSchema, type SettingsPatch } from "#domain/tournament/settings.ts";
import { line, nameSchema, validate } from "#domain/validation.ts";
import type { Command } from "./shapes.ts";

const between = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const flag = z.boolean().optional();
const tender = z.enum(["cash", "card", "owes"]).optional();
const terms = { tender, isOverride: flag };
const position = between(0, MAX_LEVELS).optional();
const from = { fromPosition: position };
const reason = { reason: z.enum(PAUSE_REASONS).nullish() };
const hand = z.int().min(1).optional();
const chipChange = between(-MAX_AMOUNT, MAX_AMOUNT);
const bust = z.strictObject({ entryId: id, by: z.array(id).max(9).optional(), stack: chips.optional() });

/** The merged settings are checked whole, so here a patch need only be an object. */
export const patchSchema = z.looseObject({}) as z.ZodType<SettingsPatch, SettingsPatch>;

export const tableShape = {
  name: line(40).min(1).optional(),
  seats: seatCountSchema.optional(),
  blockedSeats: z.array(seat).max(10).optional(),
};

type Shape<Fields> = { [Key in keyof Fields]-?: z.ZodType<Fields[Key]> };

/** A command that is not listed goes to the rules as it came. */
const shapes: { [Each in Command as Each["type"]]?: Shape<Omit<Each, "type">> } = {
  edit: { name: nameSchema.optional(), settings: patchSchema.optional() },

  pause: reason,
  explainPause: reason,
  resume: { applyLostTime: flag },
  nextLevel: from,
  previousLevel: from,
  jumpToLevel: { ...from, level: z.int().optional(), position },
  addTime: { ...from, seconds: between(-MAX_LEVEL_SECONDS, MAX_LEVEL_SECONDS) },
  setTime: { ...from, seconds: between(1, MAX_LEVEL_SECONDS) },
  startBreak: { ...from, minutes: between(1, MAX_LEVEL_SECONDS / 60) },
  endBreak: from,
  undoClockMove: { actionId: id },
  startShotClock: { seconds: between(5, 600).optional() },

  enter: {
    ...terms,
    playerId: id,
    profile: line(40).optional(),
    ticket: z.object({ id, value: money }).optional(),
  },
  rebuy: { ...terms, entryId: id, stack: chips.optional() },
  addOn: { ...terms, entryId: id },
  bust: {
    busts: z
      .array(bust.extend({ rebuy: z.strictObject(terms).optional() }))
      .min(1)
      .max(50),
    before: id.optional(),
  },

  openTable: tableShape,
  changeTable: { ...tableShape, tableId: id },
  setButton: { tableId: id, seat },
  advanceButton: { tableId: id },
  acceptMove: { moveId: id, entryId: id.optional(), seat: seat.optional() },
  dismiss: { adviceId: id },
  movePlayer: { entryId: id, to: z.strictObject({ tableId: id, number: seat }), swapWith: id.optional() },
  lockSeat: { entryId: id, isLocked: z.boolean() },
  breakTable: { tableId: id },
  redraw: { tableId: id.optional() },
  finishMoves: { actionId: id.optional() },
  callAlternate: { entryId: id.optional() },
  skipAlternate: { entryId: id.optional() },
  seatAlternate: { entryId: id.optional() },

  reportTable: { hand, tableId: id, isDone: flag },
  nextHand: { hand },
  countHeads: { tableId: id, heads: between(0, 12) },
  countChips: {
    counts: z
      .array(z.strictObject({ entryId: id, stack: chips }))
      .min(1)
      .max(MAX_ENTRIES),
  },
  markAttendance: { entryId: id, isAbsent: z.boolean() },
  penalize: { entryId: id, kind: z.enum(PENALTY_KINDS), amount: chips.optional() },
  servePenalty: { penaltyId: id },
  removePlayer: { entryId: id, removal: z.enum(REMOVALS), stack: chips },
  adjustChips: { cause: z.enum(ADJUSTMENT_CAUSES), chips: chipChange },
  colorUp: { value: between(1, MAX_AMOUNT), chips: chipChange.optional() },

  openEnvelope: { entryId: id },
  awardSidePrize: { name: nameSchema, entryId: id },
  strikeDeal: {
    method: z.enum(DEAL_METHODS),
    shares: z
      .array(z.strictObject({ entryId: id, stack: chips, amount: money }))
      .min(2)
      .max(MAX_ICM_PLAYERS),
    playFor: z.array(money).max(10).optional(),
    endsPlay: flag,
    finishingOrder: z.array(id).max(MAX_ICM_PLAYERS).optional(),
    acceptsGap: flag,
  },
  pay: {
    playerId: id,
    direction: z.enum(["payOut", "collect"]),
    amount: between(1, MAX_AMOUNT),
    tender: z.enum(["cash", "card"]).optional(),
  },

  stopDay: { drawsLastHands: flag },
  countBag: { day: id, entryId: id, stack: chips.nullable(), before: chips.nullish() },
  closeDay: { acceptsGap: flag },
  openFlight: { startsAt: settingsSchema.shape.startsAt.optional() },
  cashTicket: { ticketId: id },

  undo: { actionId: id },
  refund: { saleId: id, tender },
  amendSale: { saleId: id, price: priceSchema.optional(), tender },
  amendHand: { actionId: id, busts: z.array(bust).min(1).max(50), before: id.nullish() },
};

const typeSchema = z.looseObject({
  type: z.enum(
    COMMAND_TYPES.filter((type) => type !== "settle" && type !== "interruptClock"),
    { error: "Must be a command, such as enter or bust." },
  ),
});

export function checkedCommand(command: Command): OwnCommand {
  const { type, ...fields } = validate(typeSchema, command);
  const shape = shapes[type];
  return {
    type,
    ...(shape ? validate(z.strictObject(shape), fields) : structuredClone(fields)),
  } as OwnCommand;
}
