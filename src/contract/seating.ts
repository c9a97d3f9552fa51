import * as z from "zod";
import { MOVER_RULES } from "#domain/tournament/seating/movers.ts";
import { seatCountSchema, seatNumberSchema } from "#domain/tournament/seating/settings.ts";
import { MOVE_CAUSES } from "#domain/tournament/state.ts";
import { line } from "#domain/validation.ts";
import { actionSchema, idSchema, instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";

export const seatSchema = z.object({ tableId: z.string(), number: z.int() }).meta({ id: "Seat" });

export const tableNameSchema = line(40).min(1);

export const tablePlanSchema = z.object({
  roomTableId: idSchema
    .optional()
    .describe(
      "One of the room's tables, which gives it its name. Without, the table is the tournament's own.",
    ),
  name: tableNameSchema.optional(),
  seats: seatCountSchema
    .optional()
    .describe("A new table has the tournament's usual number, or fewer if the room's table is smaller."),
  blockedSeats: z.array(seatNumberSchema).max(10).optional().describe("Chairs that nobody can use."),
});

const tableSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    seats: z.int(),
    blockedSeats: z.array(z.int()),
    button: z.int().nullable(),
    blinds: z
      .object({ small: z.int(), big: z.int() })
      .nullable()
      .describe("The seats that have them, by the button as last set. Null with no button or no game."),
    isOpen: z.boolean(),
    roomTableId: z.string().nullable(),
  })
  .meta({ id: "Table" });

const moveSchema = z.object({
  entryId: z.string(),
  name: z.string(),
  fromTableId: z.string(),
  fromTableName: z.string(),
  fromSeat: z.int(),
  toTableId: z.string(),
  toTableName: z.string(),
  toSeat: z.int(),
});

export const balanceSchema = z
  .object({
    moves: z.array(
      moveSchema.extend({
        id: z.string(),
        handledBy: z.string().nullable().describe("The operator who said that they are seeing to it."),
      }),
    ),
    rule: z
      .enum(MOVER_RULES)
      .describe("Who moves. The player named is only a guess from the last known button."),
    halts: z
      .array(z.object({ tableId: z.string(), name: z.string(), behind: z.int() }))
      .describe("Tables so short that they stop once the big blind reaches an empty seat."),
    redraw: z.object({ at: z.int(), isFinalTable: z.boolean() }).nullable().describe("Set when one is due."),
    tableToBreak: z
      .object({ id: z.string(), name: z.string() })
      .nullable()
      .describe("Set when the field fits without it."),
    nextAlternate: z
      .object({ entryId: z.string(), name: z.string(), number: z.int() })
      .nullable()
      .describe("Set when a seat is free for them."),
  })
  .meta({ id: "Balance" });

const movedSchema = actionSchema.extend({
  moves: z.array(moveSchema),
  earlierDraws: z.int().describe("How many times this same draw has been made and undone."),
});

const reseatingSchema = actionSchema.extend({
  cause: z.enum(MOVE_CAUSES),
  at: instantSchema,
  moves: z.array(
    moveSchema.extend({ isPending: z.boolean().describe("The room is still being told of it.") }),
  ),
});

export type TableView = Wire<typeof tableSchema>;
export type MoveView = Wire<typeof moveSchema>;
export type ReseatingView = Wire<typeof reseatingSchema>;
export type BalanceView = Wire<typeof balanceSchema>;

export const seatingRoutes = {
  "GET /tournaments/{id}/tables": {
    role: "viewer",
    summary: "The tournament's tables, open and broken",
    query: pageQuery,
    reply: pageOf(tableSchema),
  },
  "POST /tournaments/{id}/tables": {
    role: "floor",
    summary: "Open a table; with no fields, a broken one if there is any, else a free one",
    body: tablePlanSchema,
    reply: tableSchema,
    status: 201,
  },
  "PATCH /tournaments/{id}/tables/{tableId}": {
    role: "floor",
    summary: "Rename a table, resize it or block seats",
    body: tablePlanSchema.omit({ roomTableId: true }),
    reply: tableSchema,
  },
  "PUT /tournaments/{id}/tables/{tableId}/button": {
    role: "floor",
    summary: "Say where the button is",
    body: z.object({ seat: seatNumberSchema }),
    reply: tableSchema,
  },
  "POST /tournaments/{id}/tables/{tableId}/button/advance": {
    role: "floor",
    summary: "Move the button and the blinds on by one hand, by the dead-button rule",
    body: noFields,
    reply: tableSchema,
  },
  "POST /tournaments/{id}/tables/{tableId}/break": {
    role: "floor",
    summary: "Break a table: its players draw seats at the others",
    body: noFields,
    reply: movedSchema,
  },
  "GET /tournaments/{id}/balance": {
    role: "viewer",
    summary: "What the floor should do to keep the tables fair",
    reply: balanceSchema,
  },
  "POST /tournaments/{id}/balance/{moveId}/accept": {
    role: "floor",
    summary: "Make a proposed move, if it is still needed",
    body: z.object({
      entryId: idSchema.optional().describe("If the floor moved someone else."),
      seat: seatNumberSchema.optional().describe("If they sat somewhere else at that table."),
    }),
    reply: movedSchema,
  },
  "POST /tournaments/{id}/balance/{moveId}/claim": {
    role: "floor",
    summary: "Tell the other staff, for five minutes, that you are seeing to a move",
    body: noFields,
    reply: balanceSchema,
  },
  "DELETE /tournaments/{id}/balance/{moveId}/claim": {
    role: "floor",
    summary: "Give up your claim on a move",
    reply: balanceSchema,
  },
  "POST /tournaments/{id}/balance/{moveId}/dismiss": {
    role: "floor",
    summary: "Wave away a move until its short table changes; `break` and `redraw` name those proposals",
    body: noFields,
    reply: balanceSchema,
  },
  "GET /tournaments/{id}/breaking-order": {
    role: "floor",
    summary: "The tables in the order that they would break, as they stand",
    query: pageQuery,
    reply: pageOf(
      z.object({
        tableId: z.string(),
        name: z.string(),
        players: z.int(),
        breaksAt: z.int().nullable().describe("Players left. Null for a table that stays."),
        hasLock: z.boolean().describe("A locked player keeps it from breaking."),
      }),
    ),
  },
  "POST /tournaments/{id}/redraw": {
    role: "floor",
    summary: "Draw every seat and button again, at the fewest tables that hold the field",
    body: z.object({ tableId: idSchema.optional().describe("The one table to bring everyone to.") }),
    reply: movedSchema,
  },
  "GET /tournaments/{id}/moves": {
    role: "viewer",
    summary: "The moves that stand, the latest action first",
    query: pageQuery,
    reply: pageOf(reseatingSchema),
  },
  "POST /tournaments/{id}/moves": {
    role: "floor",
    summary: "Move a player by hand, or swap two",
    body: z.object({
      entryId: idSchema,
      to: z.object({ tableId: idSchema, number: seatNumberSchema }),
      swapWith: idSchema.optional().describe("Who has that seat now."),
    }),
    reply: movedSchema,
    status: 201,
  },
  "POST /tournaments/{id}/moves/done": {
    role: "floor",
    summary: "Stop telling the room of one action's moves, or of all",
    body: z.object({ actionId: idSchema.optional() }),
    reply: noFields,
  },
} satisfies RouteSpecs;
