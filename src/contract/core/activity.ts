import * as z from "zod";
import { idSchema, instantSchema, pageOf, pageQuery } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";

const actionSchema = z.object({
  id: z.int(),
  at: instantSchema,
  admin: z.string().describe("Their name."),
  what: z.string().describe("A sentence for people."),
  venue: z
    .object({ id: z.string(), name: z.string() })
    .nullable()
    .describe("The one that it was about, unless that has been removed."),
});

export type AdminAction = Wire<typeof actionSchema>;

export const activityRoutes = {
  "GET /admin/activity": {
    role: "admin",
    summary: "What admins have done, newest first",
    query: pageQuery.extend({ venueId: idSchema.optional() }),
    reply: pageOf(actionSchema),
  },
} satisfies CoreRouteSpecs;
