import * as z from "zod";
import { NAME_CHOICES } from "#domain/players/public-name.ts";
import { line, nameSchema } from "#domain/validation.ts";
import { amountSchema, currencySchema, instantSchema, noFields, pageOf, pageQuery } from "./common.ts";
import type { RouteSpecs, TopicSpecs, Wire } from "./declare.ts";
import { feltProfileSchema } from "./players.ts";
import { playedSchema } from "./profiles.ts";
import { receiptSchema } from "./receipts.ts";
import { ownReservationSchema } from "./reservations.ts";
import { publicWorkingSchema } from "./spectators.ts";

const seatSchema = z.object({ tableId: z.string(), tableName: z.string(), number: z.int() });

const standingSchema = z
  .object({
    tournamentId: z.string(),
    name: z.string(),
    currency: currencySchema,
    isOver: z.boolean(),
    entryId: z.string().describe("The entry that places them."),
    status: z.enum(["active", "alternate", "unseated", "busted"]).describe("`unseated` waits for a draw."),
    seat: seatSchema.nullable(),
    movedFrom: seatSchema.nullable().describe("Set until the floor marks their move as done."),
    queue: z
      .object({
        ticket: z.int().describe("The number that the room hears called."),
        position: z.int().describe("1 is next."),
        calledAt: instantSchema.nullable(),
      })
      .nullable(),
    count: z.object({ stack: z.int(), at: instantSchema }).nullable().describe("The latest chip count."),
    entries: z.int(),
    rebuys: z.int(),
    addOns: z.int(),
    knockouts: z.number(),
    bounty: amountSchema.describe("On their head."),
    bountyWon: amountSchema,
    place: z.int().nullable().describe("Null while they play. Provisional while entries are open."),
    prize: amountSchema,
    tab: amountSchema.describe("Above zero the house owes them; below zero they owe the house."),
  })
  .meta({ id: "OwnStanding" });

const meSchema = z
  .object({
    name: z.string(),
    shortName: z.string().nullable().describe("What the choice `short` shows."),
    nickname: z.string().nullable(),
    nameChoice: z.enum(NAME_CHOICES),
    publicName: z.string().nullable().describe("Null if hidden."),
    cardCode: z.string().describe("The code on their card, which checks them in at the desk."),
    nudge: z.object({
      key: z.string().describe("For the topic `play/nudges/{key}`."),
      revision: z.string().describe("Fetch this again when the topic's differs."),
    }),
    tournaments: z.array(standingSchema).describe("Unfinished, or finished in the last twelve hours."),
    reservations: z
      .array(ownReservationSchema)
      .describe("Held or waiting, or ended by the venue for a night still to come. The soonest first."),
    coreUrl: z.string().nullable().describe("Where Felt profiles are. Null for a venue with no Core."),
    feltProfile: feltProfileSchema.nullable(),
    record: z.object({
      played: z.int(),
      wins: z.int(),
      cashes: z.int(),
      bestPlace: z.int().nullable(),
      knockouts: z.number(),
      points: z.number(),
    }),
  })
  .meta({ id: "OwnProfile" });

export const ownReceiptSchema = receiptSchema
  .omit({ actionId: true, playerId: true, playerName: true, operatorName: true, wasPrinted: true })
  .meta({ id: "OwnReceipt" });

const claimSchema = z
  .object({
    pin: z.string().nullable().describe("Null once it has been used, and for a numbered stand-in."),
    isClaimed: z.boolean(),
    isLockedOut: z.boolean(),
    phones: z.int().describe("How many are signed in."),
  })
  .meta({ id: "ProfileClaim" });

export type OwnSeat = Wire<typeof seatSchema>;
export type OwnStanding = Wire<typeof standingSchema>;
export type OwnProfile = Wire<typeof meSchema>;
export type OwnReceipt = Wire<typeof ownReceiptSchema>;

export const portalRoutes = {
  "GET /players/{id}/claim": {
    role: "cashier",
    summary: "Whether a player has claimed their profile, and until then their PIN",
    reply: claimSchema,
  },
  // Replies to commands are saved, so this one holds no PIN.
  "POST /players/{id}/claim/reset": {
    role: "cashier",
    summary: "Give a player a new PIN, lift their lock-out and sign out their phones",
    body: noFields,
    reply: noFields,
  },
  "POST /play/claim": {
    role: "public",
    summary: "Exchange a player's name and PIN for a player's token",
    body: z.object({ name: nameSchema, pin: z.string().regex(/^\d{6}$/, "Must be 6 digits.") }),
    reply: z.object({ token: z.string() }),
  },
  "GET /play/me": { role: "player", summary: "The player's own night and record", reply: meSchema },
  "GET /play/me/receipts": {
    role: "player",
    summary: "The player's own receipts, newest first",
    query: pageQuery,
    reply: pageOf(ownReceiptSchema),
  },
  "GET /play/me/history": {
    role: "player",
    summary: "The player's own finished tournaments, newest first",
    query: pageQuery,
    reply: pageOf(playedSchema),
  },
  "GET /play/me/standings": {
    role: "player",
    summary: "The player's own line in each season that they have played, newest first",
    query: pageQuery,
    reply: pageOf(
      publicWorkingSchema.extend({
        leagueName: z.string(),
        seasonName: z.string(),
        rank: z.int().nullable().describe("Null for a guest."),
        ranked: z.int().describe("How many have a rank."),
      }),
    ),
  },
  "PUT /play/me/name": {
    role: "player",
    summary: "Choose how the player's name appears in public",
    body: z.object({ nameChoice: z.enum(NAME_CHOICES), nickname: line(40).optional() }),
    reply: meSchema,
  },
  "DELETE /play/me/session": { role: "player", summary: "Sign this phone out", reply: noFields },
} satisfies RouteSpecs;

export const portalTopics = {
  "play/nudges/{key}": {
    role: "public",
    summary: "Changes when one phone should fetch `GET /play/me` again, and says nothing more",
    view: z.object({ revision: z.string().nullable().describe("Null once the phone is signed out.") }),
  },
} satisfies TopicSpecs;
