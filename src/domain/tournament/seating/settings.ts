import * as z from "zod";

export const seatCountSchema = z.int().min(2).max(10);
export const seatNumberSchema = z.int().min(1).max(10);

export const seatingShape = {
  seating: z
    .strictObject({
      seatsPerTable: seatCountSchema.default(9),
      opensTables: z.boolean().default(false).describe("Open another table when the room is full."),
      balanceThreshold: z.int().min(2).max(9).default(2),
      mover: z
        .enum(["nextBigBlind", "afterButton"])
        .default("nextBigBlind")
        .describe("Who moves to balance."),
      haltGap: z
        .int()
        .min(2)
        .max(9)
        .nullable()
        .default(3)
        .describe("A table this far below the fullest must halt, once a move is due. Null waives it."),
      breakOrder: z.enum(["shortest", "lastTable"]).default("shortest"),
      redrawsFinalTable: z.boolean().default(true),
      finalTableSize: seatCountSchema
        .nullable()
        .default(null)
        .describe("Null makes it 7 at six-seat tables, 9 at eight-seat ones, and otherwise a full table."),
      redrawAt: z
        .array(z.int().min(3).max(1000))
        .max(10)
        .default([])
        .describe("Numbers of players left at which everyone draws again."),
      handForHandSeconds: z.int().min(0).max(180).default(120).describe("Off the clock for each hand."),
      waitsForHeadCount: z
        .boolean()
        .default(false)
        .describe("The room is told that it is in the money only once every table has been counted."),
    })
    .prefault({}),
};
