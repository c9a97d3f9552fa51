import * as z from "zod";
import { NAME_CHOICES } from "#domain/players/public-name.ts";
import { idSchema, instantSchema, noFields, pageOf } from "../common.ts";
import type { Wire } from "../declare.ts";
import type { CoreRouteSpecs } from "./declare.ts";
import { wordSchema } from "./journal.ts";

const nameChoice = z.enum(NAME_CHOICES);
const text = z.string().nullable();

/** Keyed by the player's id at that venue. */
export const profileDeliveries = {
  /** The link itself, and what cannot wait. Withdrawing it unlinks. */
  passport: z.object({
    linkId: idSchema,
    linkedAt: instantSchema,
    nameChoice,
    contacts: z.object({ email: text, phone: text }).nullable().describe("Null unless they are shared."),
  }),
  /** What waits for a running tournament. The photo is its image. */
  profile: z.object({ linkId: idSchema, name: z.string(), nickname: text, nameChoice, photoId: text }),
  /** How private they were when a link ended, in case the venue had yet to hear. It is never withdrawn. */
  nameLimit: z.object({ linkId: idSchema, nameChoice }),
  erasure: z.object({
    playerIds: z.array(idSchema).default([]).describe("All their records, as Core last heard."),
    spared: z.array(idSchema).default([]).describe("Once merged with them, and found to be other people."),
  }),
};

export const profileRecords = {
  /** A link that the venue has ended, by its id. */
  unlink: z.object({}),
  /** A player whom an erasure named, but whom the venue had already found to be another person. */
  spared: z.object({}),
  /** A season's table, by the season's id. It names no player. */
  standings: z.object({
    leagueName: z.string(),
    seasonName: z.string(),
    startsOn: z.string(),
    isPublic: z.boolean(),
    rows: z.array(
      z.object({ playerId: wordSchema, rank: z.int().nullable(), points: z.number(), played: z.int() }),
    ),
  }),
};

export const profileLinkSchema = z.object({
  id: z.string(),
  venueName: z.string(),
  linkedAt: instantSchema,
  sharesContacts: z.boolean(),
  isConnected: z.boolean().describe("False once the venue has left Core: nothing more reaches it."),
});

const offerSchema = z.object({
  venueName: z.string(),
  player: z.object({ name: z.string(), nickname: text, nameChoice }).describe("As the venue has them."),
  played: z.int().describe("Their finished tournaments there."),
});

export type ProfileLink = Wire<typeof profileLinkSchema>;
export type LinkOffer = Wire<typeof offerSchema>;

const code = z.string().max(200);

export const profileLinkRoutes = {
  "POST /link/profile-offers": {
    role: "venue",
    summary: "A one-time address at which a player may link their Felt profile, in place of any earlier one",
    maxPerMinute: 600,
    body: z.object({ playerId: idSchema }),
    reply: z.object({ url: z.string(), expiresAt: instantSchema }),
  },
  "POST /profile-offers/read": {
    role: "public",
    summary: "What a one-time code offers to link",
    maxPerMinute: 600,
    body: z.object({ code }),
    reply: offerSchema,
  },
  "GET /me/links": {
    role: "person",
    summary: "The linked venues, by name",
    reply: pageOf(profileLinkSchema),
  },
  "POST /me/links": {
    role: "person",
    summary: "Agree to link, in place of any earlier link at that venue",
    maxPerMinute: 30,
    body: z.object({ code, sharesContacts: z.boolean().default(false), nameChoice: nameChoice.optional() }),
    reply: profileLinkSchema,
    status: 201,
  },
  "PATCH /me/links/{id}": {
    role: "person",
    summary: "Share email and phone with a venue, or stop",
    maxPerMinute: 60,
    body: z.object({ sharesContacts: z.boolean() }),
    reply: profileLinkSchema,
  },
  "DELETE /me/links/{id}": {
    role: "person",
    summary: "Unlink; the venue keeps its own record",
    reply: noFields,
  },
} satisfies CoreRouteSpecs;
