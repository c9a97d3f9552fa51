import * as z from "zod";
import type { RouteSpecs } from "./declare.ts";

const stepsSchema = z.object({
  kind: z.enum(["entry", "reentry", "rebuy", "addOn", "bust"]),
  count: z.int().min(1).max(100).default(1),
});

const countedSchema = z.object({
  actionIds: z.array(z.string()).describe("Each step is an action of its own. All are taken, or none."),
});

export type CountKind = z.output<typeof stepsSchema>["kind"];

export const countRoutes = {
  "POST /tournaments/{id}/counts": {
    role: "cashier",
    summary: "Count cash sales or busts in a counts-only tournament; busts take the floor role",
    body: stepsSchema,
    reply: countedSchema,
    status: 201,
  },
  "POST /tournaments/{id}/counts/undo": {
    role: "cashier",
    summary: "Undo the latest counts of one kind; a cashier, only their own",
    body: stepsSchema,
    reply: countedSchema,
  },
} satisfies RouteSpecs;
