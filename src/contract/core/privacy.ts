import * as z from "zod";
import { instantSchema, pageOf } from "../common.ts";
import type { Wire } from "../declare.ts";
import { statisticsSchema } from "../profiles.ts";
import { careerNightSchema, placingSchema } from "./careers.ts";
import type { CoreRouteSpecs } from "./declare.ts";
import { personSchema, typedHandle, typedPassword } from "./people.ts";
import { profileLinkSchema } from "./profile-links.ts";

export const PROFILE_EXPORT_FORMAT = "felt-profile";

const photo = z.string().nullable().describe("A data URL.");
const anything = z.record(z.string(), z.unknown());

const exportSchema = z.looseObject({
  format: z.literal(PROFILE_EXPORT_FORMAT),
  version: z.literal(1),
  at: instantSchema,
  profile: personSchema.extend({ photo }),
  sessions: z.array(z.object({ expiresAt: instantSchema })),
  venues: z.array(
    profileLinkSchema.extend({
      playerIds: z.array(z.string()),
      record: anything.nullable().describe("The venue's own, as it last sent it."),
      photo,
      events: z.array(anything).describe("Their part in its journal."),
    }),
  ),
  statistics: statisticsSchema,
  history: z.array(careerNightSchema),
  standings: z.array(placingSchema),
});

const reach = z
  .enum(["everywhere", "profile"])
  .describe("With `profile`, the venues are unlinked and keep their own records.");

const erasedSchema = z.object({
  told: z.array(z.string()).describe("The venues that erase them, now or when next online."),
  outOfReach: z.array(z.string()).describe("Those that have left Core, and must be asked directly."),
});

const foundSchema = personSchema
  .pick({ id: true, handle: true, name: true, email: true, phone: true, createdAt: true })
  .extend({ links: z.array(profileLinkSchema) });

export type ProfileExport = Wire<typeof exportSchema>;
export type Reach = Wire<typeof reach>;
export type Erased = Wire<typeof erasedSchema>;
export type FoundPerson = Wire<typeof foundSchema>;

export const privacyRoutes = {
  "GET /me/export": {
    role: "person",
    summary: "All that Core holds about this person",
    maxPerMinute: 10,
    reply: exportSchema,
  },
  "POST /me/erasure": {
    role: "person",
    summary: "Delete the profile, for good",
    maxPerMinute: 20,
    body: z.object({ password: typedPassword, reach }),
    reply: erasedSchema,
  },
  // A handle in a query would reach a proxy's log.
  "POST /admin/people/find": {
    role: "admin",
    summary: "The profile with this very handle, if there is one",
    body: z.object({ handle: typedHandle }),
    reply: pageOf(foundSchema),
  },
  "GET /admin/people/{id}/export": {
    role: "admin",
    summary: "Export a profile for its person",
    reply: exportSchema,
  },
  "POST /admin/people/{id}/erasure": {
    role: "admin",
    summary: "Delete a profile for its person, for good",
    body: z.object({ reach }),
    reply: erasedSchema,
  },
} satisfies CoreRouteSpecs;
