import * as z from "zod";
import { seatCountSchema } from "#domain/tournament/seating/settings.ts";
import { pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { tableNameSchema } from "./seating.ts";

export const roomTableSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    seats: z.int(),
    heldBy: z
      .object({ id: z.string().nullable(), name: z.string() })
      .nullable()
      .describe("The unfinished tournament that has it open or, with no `id`, what it is lent to."),
  })
  .meta({ id: "RoomTable" });

export type RoomTableView = Wire<typeof roomTableSchema>;

const fieldsSchema = z.object({ name: tableNameSchema.optional(), seats: seatCountSchema.optional() });

export const roomRoutes = {
  "GET /room/tables": {
    role: "viewer",
    summary: "The venue's physical tables, and which tournament holds each",
    query: pageQuery,
    reply: pageOf(roomTableSchema),
  },
  "POST /room/tables": {
    role: "admin",
    summary: "Add a table to the room; with no fields, the next in number, with nine seats",
    body: fieldsSchema,
    reply: roomTableSchema,
    status: 201,
  },
  "PATCH /room/tables/{id}": {
    role: "admin",
    summary: "Rename or resize a table; a tournament that has it keeps it as it was",
    body: fieldsSchema,
    reply: roomTableSchema,
  },
  "PUT /room/tables/{id}/loan": {
    role: "floor",
    summary: "Lend a table to something outside Felt, such as a cash game, or take it back",
    body: z.object({
      lentTo: tableNameSchema.nullable().describe("No tournament gets it until this is null."),
    }),
    reply: roomTableSchema,
  },
  "DELETE /room/tables/{id}": {
    role: "admin",
    summary: "Take a table that no tournament holds out of the room",
    reply: roomTableSchema,
  },
} satisfies RouteSpecs;
