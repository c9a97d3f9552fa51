import * as z from "zod";
import { noFields } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";

export const MAX_OFFERS = 200;

export const SHARED_KINDS = ["template", "league", "theme", "sponsor"] as const;
export type SharedKind = (typeof SHARED_KINDS)[number];

const kind = z.enum(SHARED_KINDS);

const sharingSchema = z.object({
  offered: z.array(z.object({ kind, id: z.string() })).describe("This venue's own, which Core may pass on."),
  received: z.array(
    z.object({
      kind,
      id: z.string().nullable().describe("Its id here. Null if it was not taken in."),
      name: z.string(),
      from: z.string().describe("The venue that owns it."),
      version: z.string(),
      partIds: z.array(z.string()).describe("All that came with it, and so cannot be changed here."),
      problem: z.string().nullable().describe("Why it was not taken in."),
    }),
  ),
});

export type SharingView = Wire<typeof sharingSchema>;

const summary = "What this venue offers to others through Core, and what it has from them";

export const sharingRoutes = {
  "GET /sharing": { role: "viewer", summary, reply: sharingSchema },
  "PUT /sharing/offers/{id}": {
    role: "admin",
    summary: "Offer one of the venue's own templates, leagues, themes or sponsors",
    body: z.object({ kind }),
    reply: noFields,
  },
  "DELETE /sharing/offers/{id}": {
    role: "admin",
    summary: "Take an offer back; other venues' copies become their own",
    reply: noFields,
  },
} satisfies RouteSpecs;

export const sharingTopics = {
  sharing: { role: "viewer", summary, view: sharingSchema },
} satisfies TopicSpecs;
