import * as z from "zod";
import {
  actionSchema,
  amountSchema,
  currencySchema,
  idSchema,
  instantSchema,
  pageOf,
  pageQuery,
} from "./common.ts";
import type { RouteSpecs, Wire } from "./declare.ts";
import { reasonSchema } from "./terms.ts";

const TICKET_STATUSES = ["open", "used", "cashed", "void"] as const;

const eventSchema = z.object({ id: z.string(), name: z.string() });

const ticketSchema = z
  .object({
    id: z.string(),
    playerId: z.string(),
    name: z.string(),
    value: amountSchema,
    currency: currencySchema,
    target: z.string().describe("The name of the event that takes it. Empty, any."),
    status: z.enum(TICKET_STATUSES).describe("`void` where a correction took the seat away."),
    issuedAt: instantSchema,
    wonIn: eventSchema,
    usedIn: eventSchema.nullable(),
  })
  .meta({ id: "Ticket" });

export type TicketView = Wire<typeof ticketSchema>;

export const ticketRoutes = {
  "GET /tickets": {
    role: "viewer",
    summary: "Seats won in satellites, newest first",
    query: pageQuery.extend({
      playerId: idSchema.optional(),
      wonIn: idSchema.optional().describe("A satellite."),
      goodFor: idSchema.optional().describe("A tournament: the open tickets that its desk takes."),
      status: z.enum(TICKET_STATUSES).optional(),
    }),
    reply: pageOf(ticketSchema),
  },
  "POST /tickets/{id}/cash": {
    role: "admin",
    summary: "Turn an open ticket into money that its satellite owes the player",
    body: z.object({ reason: reasonSchema }),
    reply: actionSchema,
  },
} satisfies RouteSpecs;
