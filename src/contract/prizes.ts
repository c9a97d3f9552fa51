import * as z from "zod";
import { nameSchema } from "#domain/validation.ts";
import { actionSchema, amountSchema, idSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs } from "./declare.ts";
import { tournamentSchema } from "./tournaments.ts";

const sidePrizeSchema = z.object({
  name: z.string(),
  amount: amountSchema,
  winner: z.object({ actionId: z.string(), entryId: z.string(), name: z.string() }).nullable(),
});

export const prizeRoutes = {
  "POST /tournaments/{id}/payouts/publish": {
    role: "floor",
    summary: "Announce the payouts as final; a later change of pool or field makes them a draft again",
    body: noFields,
    reply: tournamentSchema,
  },
  "GET /tournaments/{id}/side-prizes": {
    role: "viewer",
    summary: "Side prizes and who won them",
    query: pageQuery,
    reply: pageOf(sidePrizeSchema),
  },
  "POST /tournaments/{id}/side-prizes": {
    role: "floor",
    summary: "Award a side prize, also after the finish",
    body: z.object({ name: nameSchema, entryId: idSchema }),
    reply: actionSchema,
    status: 201,
  },
} satisfies RouteSpecs;
