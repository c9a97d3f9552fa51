import * as z from "zod";
import { NAME_CHOICES } from "#domain/players/public-name.ts";
import { amountSchema, currencySchema, instantSchema, noFields } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";
import { ownReceiptSchema } from "./portal.ts";
import { playedSchema, statisticsSchema } from "./profiles.ts";
import { standingSchema } from "./standings.ts";

export const EXPORT_FORMAT = "felt-player-export";

const text = z.string().nullable();

const recordSchema = z.object({
  id: z.string(),
  addedAt: instantSchema,
  ...{ name: z.string(), nickname: text, email: text, phone: text, notes: text },
  customFields: z.array(z.object({ label: z.string(), value: z.string() })),
  nameChoice: z.enum(NAME_CHOICES),
  barred: z.object({ reason: text, until: instantSchema.nullable() }).nullable(),
  cardCode: z.string(),
  photo: text.describe("A data URL."),
});

const eventSchema = z.object({
  at: instantSchema,
  about: z.string().describe("The kind of thing, such as `tournament`, and after a colon its id."),
  type: z.string(),
  facts: z.record(z.string(), z.unknown()).describe("Their own share. Its fields may change."),
  personal: z.record(z.string(), z.unknown()).nullable().describe("Earlier details, or a reason."),
});

const inSeason = { leagueName: z.string(), seasonName: z.string() };

const exportSchema = z
  .looseObject({
    format: z.literal(EXPORT_FORMAT),
    version: z.literal(1),
    at: instantSchema,
    venue: z.object({ id: z.string(), name: z.string() }),
    records: z.array(recordSchema).describe("Their own, then each duplicate that was merged into it."),
    statistics: statisticsSchema,
    history: z.array(playedSchema),
    standings: z.array(standingSchema.extend(inSeason)),
    adjustments: z.array(
      z.object({ ...inSeason, at: instantSchema, points: z.number(), reason: z.string() }),
    ),
    leagueRoles: z.array(z.object({ leagueName: z.string(), role: z.string() })),
    receipts: z.array(ownReceiptSchema),
    reservations: z.array(
      z.object({ eventName: z.string(), askedAt: instantSchema, status: z.string(), endedBy: text }),
    ),
    tickets: z.array(
      z.object({
        ...{ issuedAt: instantSchema, value: amountSchema, currency: currencySchema },
        ...{ target: z.string(), status: z.string(), wonIn: z.string(), usedIn: text },
      }),
    ),
    penalties: z.array(
      z.object({
        at: instantSchema,
        tournamentId: z.string(),
        kind: z.string(),
        amount: z.int(),
        reason: text,
      }),
    ),
    phones: z.array(z.object({ signedInUntil: instantSchema })),
    importedAs: z.array(z.string()).describe("Their ids in the files that they were imported from."),
    events: z.array(eventSchema).describe("The journal's, oldest first."),
  })
  .meta({ id: "PlayerExport", description: "Other features may add parts. No other person is named in it." });

const previewSchema = z
  .object({
    obstacle: text.describe("Why it would be refused, and what to do."),
    openMoney: z.array(z.string()).describe("A sentence for each debt, unpaid prize and unused ticket."),
    records: z.int().describe("With merged duplicates."),
    hasPhoto: z.boolean(),
    isBarred: z.boolean().describe("The bar goes too."),
    phones: z.int(),
    reservations: z.int().describe("Those that will be cancelled."),
    tournaments: z.int().describe("Those whose results stay."),
    namesakes: z.array(z.object({ id: z.string(), name: z.string() })).describe("They are not erased."),
    staysIn: z.array(z.string()).describe("Titles and members of staff with their name, which are left."),
    backupPlaces: z.array(z.string()).describe("Their older copies keep the name until they expire."),
  })
  .meta({ id: "ErasurePreview" });

const erasuresSchema = z
  .object({
    requests: z.array(z.object({ playerId: z.string(), name: z.string(), at: instantSchema })),
    sweep: z
      .enum(["done", "database", "waiting", "backups"])
      .describe("What is still being cleaned after an erasure. `waiting`, for the clocks to stop."),
    fault: text.describe("Why the sweep stopped. It tries again by itself."),
  })
  .meta({ id: "Erasures" });

const requestSchema = z.object({ requestedAt: instantSchema.nullable() });

export type PlayerExport = Wire<typeof exportSchema>;
export type ErasurePreview = Wire<typeof previewSchema>;
export type ErasuresView = Wire<typeof erasuresSchema>;

export const erasureRoutes = {
  "GET /players/{id}/export": {
    role: "admin",
    summary: "All that the venue holds about a player",
    reply: exportSchema,
  },
  "GET /players/{id}/erasure": { role: "admin", summary: "Preview a player's erasure", reply: previewSchema },
  "POST /players/{id}/erasure": {
    role: "admin",
    isForPeople: true,
    summary: "Erase a player for good; their results stay, under no name",
    body: z.strictObject({
      isSure: z.literal(true),
      leavesMoneyOpen: z.boolean().default(false).describe("It then stays on their nameless entries."),
    }),
    reply: noFields,
  },
  "DELETE /players/{id}/erasure-request": {
    role: "admin",
    summary: "Turn down a player's request to be erased",
    reply: noFields,
  },
  "GET /erasures": {
    role: "floor",
    summary: "Who has asked to be erased, oldest first, and how far the last erasure has come",
    reply: erasuresSchema,
  },
  "GET /play/me/export": {
    role: "player",
    summary: "All that the venue holds about the player",
    reply: exportSchema,
  },
  "GET /play/me/erasure-request": {
    role: "player",
    summary: "Whether the player has asked to be erased",
    reply: requestSchema,
  },
  "PUT /play/me/erasure-request": {
    role: "player",
    summary: "Ask the venue to erase the player; an admin decides",
    body: noFields,
    reply: requestSchema,
  },
  "DELETE /play/me/erasure-request": { role: "player", summary: "Take that back", reply: requestSchema },
} satisfies RouteSpecs;

export const erasureTopics = {
  erasures: { role: "floor", summary: "As `GET /erasures`", view: erasuresSchema },
} satisfies TopicSpecs;
