import * as z from "zod";
import { MAX_ROOM_TABLES } from "#domain/tournament/seating/room.ts";
import { nameSchema } from "#domain/validation.ts";
import { idSchema, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { tablePlanSchema } from "./seating.ts";

const blueprintSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    tables: z.array(
      z.object({
        roomTableId: z.string().optional().describe("Left out for a table that is each tournament's own."),
        name: z.string(),
        seats: z.int(),
        blockedSeats: z.array(z.int()),
        isGone: z.boolean().describe("It has been taken out of the room."),
      }),
    ),
  })
  .meta({ id: "Blueprint" });

export type BlueprintView = Wire<typeof blueprintSchema>;

const tablesSchema = z.array(tablePlanSchema).max(MAX_ROOM_TABLES).optional();

export const blueprintRoutes = {
  "GET /blueprints": {
    role: "viewer",
    summary: "The venue's saved table layouts, by name",
    query: pageQuery,
    reply: pageOf(blueprintSchema),
  },
  "GET /blueprints/{id}": { role: "viewer", summary: "One blueprint", reply: blueprintSchema },
  "POST /blueprints": {
    role: "admin",
    summary: "Save a layout: the tables given, or a tournament's, or else the whole room",
    body: z.object({
      name: nameSchema,
      tables: tablesSchema,
      tournamentId: idSchema.optional().describe("In place of `tables`: its open tables as they stand."),
    }),
    reply: blueprintSchema,
    status: 201,
  },
  "PATCH /blueprints/{id}": {
    role: "admin",
    summary: "Rename a blueprint or replace its tables; tournaments made from it stay as they are",
    body: z.object({ name: nameSchema.optional(), tables: tablesSchema }),
    reply: blueprintSchema,
  },
  "POST /blueprints/{id}/duplicate": {
    role: "admin",
    summary: "Copy a blueprint",
    body: z.object({ name: nameSchema.optional() }),
    reply: blueprintSchema,
    status: 201,
  },
  "DELETE /blueprints/{id}": { role: "admin", summary: "Delete a blueprint", reply: blueprintSchema },
} satisfies RouteSpecs;
